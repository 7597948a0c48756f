"""One colour for each chamber."""

from collections.abc import Iterable

from mazeladder.timeline.recording import Track


class ChamberColours:
    def __init__(self, track: Track, cells: Iterable[int] = ()) -> None:
        self._track = track
        self._members: dict[int, list[int]] = {}  # the cells of each colour
        for cell in cells:
            self.add(cell)

    def add(self, cell: int) -> None:
        """A cell with no colour yet becomes a chamber of its own."""
        if not self._track[cell]:
            self._track[cell] = cell + 1
            self._members[cell + 1] = [cell]

    def join(self, a: int, b: int) -> None:
        """The larger chamber keeps its colour, so colours do not depend on union by rank."""
        members, track = self._members, self._track
        lost, kept = sorted((track[a], track[b]), key=lambda colour: (len(members[colour]), colour))
        for cell in members[lost]:
            track[cell] = kept
        members[kept] += members.pop(lost)
