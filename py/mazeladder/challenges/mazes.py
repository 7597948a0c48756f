"""The mazes that a date or a place on the trail asks for."""

from contextlib import suppress
from datetime import date

from mazeladder.challenges.daily_maze import SEED_PREFIX, daily_maze
from mazeladder.challenges.maze_trail import MAZE_TRAIL
from mazeladder.challenges.trail import Stage
from mazeladder.errors import InputError
from mazeladder.links.days import read_day
from mazeladder.links.fields import Fields
from mazeladder.maze.settings import MazeSettings
from mazeladder.messages import tr

CHOOSING_FIELDS = ("daily", "trail")
_STAGES = {stage.fields["seed"]: stage for stage in MAZE_TRAIL.stages}


def with_chosen_maze(fields: Fields) -> dict[str, str]:
    """With the maze's own fields in place of `daily` or `trail`. Others go on top of them."""
    day, stage = read_day(fields), MAZE_TRAIL.stage_in(fields)
    if stage and (day or fields.get("seed")):
        raise InputError(tr("A place on the trail takes no seed or date."), "trail")
    chosen = daily_maze(day) if day else stage.fields if stage else {}
    given = {name: text for name, text in fields.items() if text or name not in chosen}
    return {name: text for name, text in {**chosen, **given}.items() if name not in CHOOSING_FIELDS}


def chosen_by(settings: MazeSettings) -> date | Stage | None:
    """The day or the stage whose maze this is. Its seed says which, so a link needs no more."""
    if stage := _STAGES.get(settings.seed):
        return stage if MazeSettings.from_fields(stage.fields) == settings else None
    with suppress(ValueError):
        day = date.fromisoformat(settings.seed.removeprefix(SEED_PREFIX))
        return day if MazeSettings.from_fields(daily_maze(day)) == settings else None
    return None
