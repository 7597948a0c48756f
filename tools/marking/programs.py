"""The model-written programs, right and wrong, that the Lab's checker is measured with."""

from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXERCISE_NAMES = ("walls", "union-find", "maze", "solve", "ladder")


@dataclass(frozen=True)
class Program:
    exercise: str
    folder: str  # right, wrong or mutants
    stem: str
    source: str
    cause: str  # a wrong program's first line, or what was done to a mutant

    @property
    def name(self) -> str:
        return f"{self.exercise}/{self.folder}/{self.stem}"


def written_programs(folder: str) -> list[Program]:
    programs = []
    for exercise in EXERCISE_NAMES:
        for path in sorted((ROOT / "tests/lab/programs" / exercise / folder).glob("*.py")):
            source = path.read_text(encoding="utf-8")
            cause = source.splitlines()[0].removeprefix("# ") if folder == "wrong" else ""
            programs.append(Program(exercise, folder, path.stem, source, cause))
    return programs
