"""What the page is told of a puzzle that earns stars."""

from datetime import date
from typing import TypedDict

from mazeladder.challenges.trail import Stage, Trail
from mazeladder.links.link import write_link
from mazeladder.messages import tr


class Challenge(TypedDict):
    name: str  # under which its stars are kept
    day: str  # empty on the trail
    title: str
    about: str
    next: str  # the link of the next on the trail, if there is one


def challenge(tab: str, trail: Trail, chosen: date | Stage | None) -> Challenge | None:
    if chosen is None:
        return None
    if isinstance(chosen, date):
        return Challenge(name=f"{tab}-daily-{chosen}", day=str(chosen), title="", about="", next="")
    number, chapter, last = chosen.number, chosen.chapter, len(trail.stages)
    return Challenge(
        name=f"{tab}-trail-{number}",
        day="",
        title=tr("{number} of {last}: {chapter}", number=number, last=last, chapter=chapter.title),
        about=str(chapter.about),
        next=write_link(tab, {"trail": str(number + 1), "mode": "play"}) if number < last else "",
    )
