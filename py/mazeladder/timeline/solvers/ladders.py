"""Records the search for a ladder."""

from collections.abc import Callable, Generator, Sequence

from mazeladder.errors import InputError, quoted
from mazeladder.graph.search import Neighbors, breadth_first
from mazeladder.graph.two_ended import two_ended
from mazeladder.jobs import Job, in_slices
from mazeladder.ladder.answer import Answer
from mazeladder.ladder.settings import LadderSettings
from mazeladder.limits import MOST_WATCHED_NEIGHBORS, MOST_WATCHED_WORDS
from mazeladder.maze.solvers import SOLVERS
from mazeladder.messages import Lazy, plural, tr
from mazeladder.timeline.counts import Count
from mazeladder.timeline.recording import STEPS_A_SLICE, Recording
from mazeladder.timeline.settings import WatchSettings
from mazeladder.timeline.solvers.queues import QueueNarrator, count_visits
from mazeladder.words.letters import changed_letter, letters, patterns

SEARCHES = {"breadth-first": breadth_first, "two-ended": two_ended}


def record_ladder(settings: LadderSettings, answer: Answer, watch: WatchSettings) -> Job[Recording]:
    solver = watch.solver
    question = settings.start, settings.end, _counting(answer.steps.neighbors)
    visits = {name: count_visits(search(*question))[0] for name, search in SEARCHES.items()}
    if visits[solver] > MOST_WATCHED_WORDS:
        raise InputError(
            plural(
                "That is too long to watch. The limit is {count:,} word.",
                "That is too long to watch. The limit is {count:,} words.",
                MOST_WATCHED_WORDS,
            )
        )
    narrator = WordNarrator(settings, answer, solver)
    narrator.asks = watch.ask
    narrator.recording.begin_overview(str(SOLVERS[solver].about))
    narrator.recording.extras["visits"] = visits
    return in_slices(narrator.run(), tr("Recording"), 3 * visits[solver], STEPS_A_SLICE)


def _counting(neighbors: Callable[[str], Sequence[str]]) -> Neighbors[str]:
    """A recording lists each visited word's neighbours, and a few words may have very many."""
    total = 0

    def counted_neighbors(word: str) -> Sequence[str]:
        nonlocal total
        found = neighbors(word)
        if (total := total + len(found)) > MOST_WATCHED_NEIGHBORS:
            raise InputError(
                plural(
                    "That is too long to watch. The limit is {count:,} neighbour in all.",
                    "That is too long to watch. The limit is {count:,} neighbours in all.",
                    MOST_WATCHED_NEIGHBORS,
                )
            )
        return found

    return counted_neighbors


class WordNarrator(QueueNarrator[str]):
    question = Lazy("Which word is visited next?")

    def __init__(self, settings: LadderSettings, answer: Answer, solver: str) -> None:
        self.search = SEARCHES[solver]
        super().__init__(SOLVERS[solver].code, settings.start, settings.end)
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

    def counted(self, count: int) -> str:
        return plural("{count:,} word", "{count:,} words", count)

    def run(self) -> Generator[None, None, Recording]:
        self.begin(both_ends=self.search is two_ended)
        path = yield from self.follow(self.search(self.start, self.goal, self.neighbors))
        self.recording.end_step(self._conclusion(path))
        return self.recording

    def on_leave(self, node: str) -> None:
        blanked = patterns(node, blank="_")
        fits: dict[str, list[int]] = {pattern: [] for pattern in blanked}
        for other in self.neighbors(node):
            growth = len(letters(other)) - len(blanked)
            change = f"{growth:+}" if growth else blanked[changed_letter(node, other) or 0]
            fits.setdefault(change, []).append(self.place(other))
        self.changes[self.place(node)] = fits
        super().on_leave(node)

    def _conclusion(self, path: list[str] | None) -> str:
        visited = self.counted(self.recording.count(Count.VISITED, 0))
        if path is None:
            return tr(
                "A queue is empty after visiting {visited}, so there is no ladder.", visited=visited
            )
        length = self.counted(len(path))
        sentences = [
            tr(
                "It visited {visited}, but the ladder is only {length}.",
                visited=visited,
                length=length,
            )
        ]
        if path != self.answer.ladder:
            sentences.append(
                plural(
                    "It is one of {count:,} that is equally short.",
                    "It is one of {count:,} that are equally short.",
                    self.answer.count,
                )
            )
        return " ".join(sentences)
