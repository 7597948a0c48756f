"""Records the search for a ladder."""

from collections.abc import Callable, Sequence

from mazeladder.errors import InputError, quoted
from mazeladder.graph.search import Neighbors, breadth_first, trace_back, two_ended
from mazeladder.jobs import Job, in_slices
from mazeladder.ladder.answer import Answer
from mazeladder.ladder.settings import LadderSettings
from mazeladder.ladder.spelling import changed_letter, letters, patterns
from mazeladder.limits import MOST_WATCHED_NEIGHBORS, MOST_WATCHED_WORDS
from mazeladder.timeline.recording import STEPS_A_SLICE, Recording
from mazeladder.timeline.searching import SearchNarrator, count_visits
from mazeladder.wording import counted

SEARCHES = {"breadth-first": breadth_first, "two-ended": two_ended}


def record_ladder(settings: LadderSettings, answer: Answer, solver: str) -> Job[Recording]:
    question = settings.start, settings.end, _counting(answer.steps.neighbors)
    visits = {name: count_visits(search(*question))[0] for name, search in SEARCHES.items()}
    if visits[solver] > MOST_WATCHED_WORDS:
        raise InputError(f"That is too long to watch. The limit is {MOST_WATCHED_WORDS:,} words.")
    narrator = _WordNarrator(settings, answer, solver)
    narrator.recording.extras["visits"] = visits
    search = SEARCHES[solver](settings.start, settings.end, answer.steps.neighbors)
    narration = narrator.run(search, solver == "two-ended")
    return in_slices(narration, "Recording", 3 * visits[solver], STEPS_A_SLICE)


def _counting(neighbors: Callable[[str], Sequence[str]]) -> Neighbors[str]:
    """A recording lists each visited word's neighbours, and a few words may have very many."""
    total = 0

    def counted_neighbors(word: str) -> Sequence[str]:
        nonlocal total
        found = neighbors(word)
        if (total := total + len(found)) > MOST_WATCHED_NEIGHBORS:
            limit = f"{MOST_WATCHED_NEIGHBORS:,} neighbours in all"
            raise InputError(f"That is too long to watch. The limit is {limit}.")
        return found

    return counted_neighbors


class _WordNarrator(SearchNarrator[str]):
    noun = "word"

    def __init__(self, settings: LadderSettings, answer: Answer, solver: str) -> None:
        super().__init__((SEARCHES[solver], trace_back), settings.start, settings.end)
        self.neighbors, self.answer = answer.steps.neighbors, answer
        self.places: dict[str, int] = {}
        self.listed: list[str] = []
        # For each visited word: the patterns that its letters give, and the words that fit each.
        self.changes: dict[int, dict[str, list[int]]] = {}
        self.recording.extras |= {"words": self.listed, "changes": self.changes}

    def place(self, node: str) -> int:
        if node not in self.places:
            self.places[node] = len(self.listed)
            self.listed.append(node)
        return self.places[node]

    def name(self, node: str) -> str:
        return quoted(node)

    def looked_around(self, node: str) -> None:
        blanked = patterns(node, blank="_")
        fits: dict[str, list[int]] = {pattern: [] for pattern in blanked}
        for other in self.neighbors(node):
            growth = len(letters(other)) - len(blanked)
            change = f"{growth:+}" if growth else blanked[changed_letter(node, other) or 0]
            fits.setdefault(change, []).append(self.place(other))
        self.changes[self.place(node)] = fits

    def conclusion(self, path: list[str] | None, visited: str) -> str:
        if path is None:
            return f"A queue is empty after visiting {visited}, so there is no ladder."
        sentence = f"It visited {visited}, but the ladder is only {counted(len(path), 'word')}."
        if path != self.answer.ladder:
            sentence += f" It is one of {self.answer.count:,} that are equally short."
        return sentence
