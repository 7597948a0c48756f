"""A class's homework, for the row that times marking."""

import random
from pathlib import Path

from mazeladder.lab.homework.handing_in import write_homework
from tools.marking.programs import EXERCISE_NAMES, written_programs


def write_class(folder: Path) -> None:
    """Thirty files of five answers, of which about a third are wrong."""
    chance = random.Random(0)
    right, wrong = written_programs("right"), written_programs("wrong")

    def answer(exercise: str) -> str:
        programs = chance.choice([right, right, wrong])
        return chance.choice([each.source for each in programs if each.exercise == exercise])

    folder.mkdir()
    for number in range(1, 31):
        # The comment stops two pupils' answers from being one piece of work.
        answers = {name: f"# Pupil {number}\n{answer(name)}" for name in EXERCISE_NAMES}
        text = write_homework(f"Pupil {number}", EXERCISE_NAMES, answers, {})
        (folder / f"{number}.json").write_text(text, encoding="utf-8")
