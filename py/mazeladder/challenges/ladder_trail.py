"""The trail of ladders. Words that a child of its age knows can reach each one's par."""

from mazeladder.challenges.trail import Chapter, Stage, Trail
from mazeladder.jobs import Job
from mazeladder.ladder.answer import find_answer
from mazeladder.ladder.clued.ladder import ClueLadder
from mazeladder.ladder.par import Puzzle
from mazeladder.ladder.settings import LadderSettings
from mazeladder.messages import Lazy
from mazeladder.words.list_choice import ListChoice

LADDER_TRAIL = Trail(
    Chapter(
        Lazy("First rungs"),
        Lazy("Read the clue, and change one letter."),
        "clues",
        (
            "rungs=cat,hat&age=6",
            "rungs=pig,dig,dog&age=6",
            "rungs=hen,pen,pin,pig&age=6",
            "rungs=cat,bat,bag,bug,bun&age=6",
        ),
    ),
    Chapter(
        Lazy("On your own"),
        Lazy("No clues now. Find the one word that goes in between."),
        "three-letters",
        (
            "from=hen&to=pet&age=6",
            "from=bus&to=bag&age=6",
            "from=top&to=map&age=6",
            "from=fox&to=bow&age=6",
        ),
    ),
    Chapter(
        Lazy("Longer ladders"),
        Lazy("Now more words go in between."),
        "three-letters",
        (
            "from=cat&to=dog&age=6",
            "from=pig&to=hen&age=6",
            "from=wet&to=hot&age=6",
            "from=sun&to=hat&age=6",
        ),
    ),
    Chapter(
        Lazy("Four letters"),
        Lazy("Longer words, and the same rule."),
        "four-letters",
        (
            "from=cake&to=bike&age=8",
            "from=duck&to=sock&age=8",
            "from=milk&to=bell&age=8",
            "from=cake&to=lamp&age=8",
        ),
    ),
    Chapter(
        Lazy("Word tricks"),
        Lazy("A letter may come or go, or the letters may be jumbled."),
        "clues",
        (
            "rungs=ear,bear,pear,pea,tea&age=8",
            "rungs=rain,train,trail,tail,sail,snail&age=8",
            "rungs=team,meat,eat,cat,coat,boat&age=8",
            "rungs=top,pot,spot,stop,shop,ship&age=8",
        ),
    ),
    Chapter(
        Lazy("Growing words"),
        Lazy("Add a letter, or drop one, whenever it helps."),
        "growing",
        (
            "from=ear&to=heart&resize=1&age=8",
            "from=tea&to=steam&resize=1&age=8",
            "from=car&to=start&resize=1&age=8",
            "from=star&to=rain&resize=1&age=8",
        ),
    ),
    Chapter(
        Lazy("Locked words"),
        Lazy("The easy way is shut. Find another."),
        "locked",
        (
            "from=cat&to=bag&avoid=bat&age=8",
            "from=cat&to=dog&avoid=cot&age=8",
            "from=cake&to=bike&avoid=bake&age=8",
            "from=hat&to=pot&avoid=hot,pat&age=8",
        ),
    ),
    Chapter(
        Lazy("Five letters"),
        Lazy("There are fewer ways now, so try each letter in turn."),
        "five-letters",
        (
            "from=sheep&to=sweet&age=10",
            "from=sleep&to=steal&age=10",
            "from=crush&to=flash&age=10",
            "from=truck&to=thank&age=10",
        ),
    ),
    Chapter(
        Lazy("Long climbs"),
        Lazy("You may have to step away from the goal to reach it."),
        "five-letters",
        (
            "from=cold&to=warm&age=10",
            "from=lose&to=find&age=10",
            "from=wood&to=fire&age=10",
            "from=slow&to=fast&age=10",
        ),
    ),
)


def puzzle_of(stage: Stage) -> Job[Puzzle | ClueLadder]:
    choice = ListChoice.from_fields(stage.fields)
    if "rungs" in stage.fields:
        return ClueLadder.of_words(stage.fields["rungs"].split(","), choice.age, {}, title="")
    settings = LadderSettings.from_fields(stage.fields)
    answer = find_answer(settings, (yield from choice.open()))
    return Puzzle(settings, tuple(answer.ladder or ()), choice)
