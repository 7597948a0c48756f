"""The maze that users of the library hold."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from dataclasses import replace
from datetime import date
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, NoReturn, Self, SupportsIndex, TypeAlias

from mazeladder.challenges.mazes import CHOOSING_FIELDS
from mazeladder.errors import InputError
from mazeladder.jobs import finish
from mazeladder.languages import read_language
from mazeladder.library import arrays, networks, pictures, steps
from mazeladder.library.arrays import Array
from mazeladder.library.cells import cell_in, numbering
from mazeladder.library.keywords import (
    File,
    Keywords,
    Mask,
    Pair,
    Size,
    format_of,
    link_of,
    path_of,
)
from mazeladder.library.own_generator import OwnSettings, with_passages
from mazeladder.library.steps import Step
from mazeladder.links.fields import Fields, read_choice, read_number
from mazeladder.links.link import read_fields, whole_link
from mazeladder.local.maze_files import SHAPING_FIELDS, changed_maze, open_file
from mazeladder.local.writing import write_file
from mazeladder.maze.formats.export import export_maze
from mazeladder.maze.formats.text import has_text
from mazeladder.maze.looks import LOOK_CHOICES
from mazeladder.maze.making import build_maze, solve_maze, walled_maze
from mazeladder.maze.maze import Maze as Model
from mazeladder.maze.measures import Measures, measure
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.shapes import SHAPES
from mazeladder.maze.solvers import DEFAULT_SOLVER, SOLVERS
from mazeladder.maze.view import MazeView
from mazeladder.messages import tr
from mazeladder.worksheets.layout.maze_item import MazeItem

if TYPE_CHECKING:
    from numpy import int8
    from numpy.typing import NDArray

Cell: TypeAlias = SupportsIndex | Pair  # its number, or its position
OwnGenerator: TypeAlias = Callable[["Maze", Random], Iterable[tuple[Cell, Cell]]]

_VIEW_FIELDS = (*LOOK_CHOICES, "solve", "style", "lang")
_FIELDS = ("seed", "drawn", *SHAPING_FIELDS, *CHOOSING_FIELDS, *_VIEW_FIELDS)
_FORMATS = {".svg": "svg", ".png": "png", ".pdf": "pdf", ".txt": "text", ".json": "json"}


class Maze:
    """A maze, which never changes. Get one from `make`, `read`, `from_array` or `from_networkx`.

    Cells are numbers, as in links and JSON. Wherever one is asked for, its position will do.
    """

    _model: Model
    _settings: MazeSettings
    _is_made: bool  # Its settings' algorithm makes it.
    _view: dict[str, str]

    def __init__(self, *_: NoReturn, **__: NoReturn) -> None:
        raise TypeError("Use Maze.make(...), Maze.read(...) or Maze.from_array(...).")

    @classmethod
    def make(
        cls,
        link: str = "",
        *,
        size: Size | None = None,
        seed: str | SupportsIndex | None = None,
        shape: str | None = None,
        algo: str | OwnGenerator | None = None,
        braid: SupportsIndex | None = None,
        tricky: SupportsIndex | None = None,
        weave: SupportsIndex | None = None,
        mask: Mask | None = None,
        reveal: Mask | None = None,
        ends: str | None = None,
        start: Cell | None = None,
        end: Cell | None = None,
        daily: date | str | None = None,
        trail: SupportsIndex | None = None,
        drawn: str | None = None,
        solve: bool | None = None,
        look: str | None = None,
        thickness: str | None = None,
        palette: str | None = None,
        theme: str | None = None,
        style: str | None = None,
        lang: str | None = None,
    ) -> Self:
        """The maze that a link names, with these fields on top.

        `size` is (columns, rows), or one number. `braid` and `weave` are percentages. `mask` and
        `reveal` are the name of an outline, or an array with a 1 for each cell to use. `algo` is
        a name, or a function that takes a walled maze and a `Random`, and yields passages.
        """
        request = Keywords(locals() | {"start": None, "end": None})
        changes = {name: request[name] for name in _FIELDS}
        if callable(algo):
            changes["algo"] = ""
        fields = changed_maze(read_fields("maze", link_of(link), {}), changes, request)
        has_rings = SHAPES[read_choice(fields, "shape", SHAPES, "square")].has_rings
        if not (mask is None or isinstance(mask, str) or fields.get("size") or has_rings):
            fields["size"] = request["mask"].partition(".")[0]  # One cell for each of its own.
        if start is not None or end is not None:
            plain = MazeSettings.from_fields(fields)
            cells = numbering(plain.shape, plain.columns, plain.rows)
            given = {"start": start, "end": end}
            fields |= {name: str(cells.number(at)) for name, at in given.items() if at is not None}
        settings = MazeSettings.from_fields(fields)
        if callable(algo):
            if settings.reveal:
                raise InputError(tr("A hidden picture has a generator of its own."))
            walled = walled_maze(settings)
            passages = algo(cls._of(walled, settings, {}, is_made=False), Random(settings.seed))
            settings = with_passages(settings, walled, passages, request)
        if settings.warning:
            request.say(settings.warning)
        return cls._built(settings, fields)

    @classmethod
    def read(
        cls,
        path: File,
        *,
        wall: str | None = None,
        start: Cell | None = None,
        end: Cell | None = None,
        encoding: str | None = None,
    ) -> Self:
        """The maze in a text file, or in our JSON.

        For text, `wall` holds the characters that are walls, and the ends are (row, column) in
        the file's own squares. For JSON they are the numbers of cells.
        """
        request = Keywords(locals())
        fields = changed_maze(open_file(path_of(path), request), {}, request)
        return cls._built(MazeSettings.from_fields(fields), fields)

    @classmethod
    def from_array(
        cls, array: Array, *, start: Pair | None = None, end: Pair | None = None
    ) -> Self:
        """The maze whose walls are the 1s. The ends are (row, column) in the array."""
        squares = arrays.maze_in_array(array, Keywords({"start": start, "end": end}))
        return cls._built(MazeSettings.from_fields({"drawn": squares.to_field()}), {})

    @classmethod
    def from_networkx(
        cls,
        graph: Any,
        *,
        size: Size | None = None,
        shape: str | None = None,
        start: Cell | None = None,
        end: Cell | None = None,
    ) -> Self:
        """The maze whose cells are the nodes, and whose passages are the edges.

        A missing keyword is taken from the graph's attributes. Nodes that are positions need no
        `size`.
        """
        if not hasattr(graph, "graph"):
            raise TypeError("Give a networkx graph. For rows of 0 and 1, use Maze.from_array.")
        given = {"size": size, "shape": shape, "start": start, "end": end}
        given = {name: graph.graph.get(name) if v is None else v for name, v in given.items()}
        size = networks.size_of(graph) if given["size"] is None else given["size"]
        request = Keywords({"size": size, "shape": given["shape"]})
        model, settings = networks.maze_in_graph(graph, request, given["start"], given["end"])
        return cls._of(model, replace(settings, seed=""), {}, is_made=False)

    @classmethod
    def _built(cls, settings: MazeSettings, fields: Fields) -> Self:
        return cls._of(finish(build_maze(settings)), settings, fields, not settings.imported)

    @classmethod
    def _of(cls, model: Model, settings: MazeSettings, fields: Fields, is_made: bool) -> Self:
        maze = cls.__new__(cls)
        maze._model, maze._settings, maze._is_made = model, settings, is_made
        maze._view = _checked_view(fields)
        return maze

    @property
    def shape(self) -> str:
        return self._model.grid.shape

    @property
    def size(self) -> tuple[int, int]:
        """Columns and rows. For a circle, both are its rings."""
        return self._model.grid.columns, self._model.grid.rows

    @property
    def seed(self) -> str:
        """Empty if the maze was read or converted."""
        return self._settings.seed

    @property
    def start(self) -> int:
        return self._model.start

    @property
    def end(self) -> int:
        return self._model.end

    @cached_property
    def code(self) -> str:
        """The six characters that the page and the sheets show for this maze."""
        return self._model.code()

    @property
    def link(self) -> str | None:
        """What follows the site's address to open this maze, or None if no link can hold it."""
        if not self._named:
            return None
        look = MazeView.from_fields(self._view).look
        return whole_link("maze", self._named.to_fields() | look.to_fields())

    @cached_property
    def cells(self) -> list[int]:
        """In rising order."""
        return list(self._model.grid.cells)

    @cached_property
    def passages(self) -> list[tuple[int, int]]:
        """Each pair of cells with a way between, the lower first, sorted."""
        return self._pairs(standing=False)

    @cached_property
    def walls(self) -> list[tuple[int, int]]:
        """Each other pair of adjacent cells."""
        return self._pairs(standing=True)

    @cached_property
    def solution(self) -> list[int] | None:
        """The cells of a shortest way from the start to the end, if there is one."""
        return finish(solve_maze(self._model))

    @cached_property
    def measures(self) -> Measures:
        """How hard it is, under the names that its JSON uses."""
        return finish(measure(self._model))

    def neighbors(self, cell: Cell) -> list[int]:
        """The cells that a passage joins to this one."""
        return self._model.neighbors(cell_in(self._model.grid, cell))

    def adjacent(self, cell: Cell) -> list[int]:
        """The cells that a passage could join to this one, clockwise."""
        grid = self._model.grid
        return [behind for _, behind in grid.sides(cell_in(grid, cell))]

    def position(self, cell: Cell) -> tuple[int, int]:
        """Its row and column, from 0. In a circle, its ring and its place in that ring."""
        return numbering(self.shape, *self.size).position(cell_in(self._model.grid, cell))

    def cell_at(self, row: SupportsIndex, column: SupportsIndex) -> int:
        """The number of the cell at a position."""
        return cell_in(self._model.grid, (row, column))

    def making_steps(self) -> Iterator[Step]:
        """Makes this maze again, step by step, from one with every wall standing."""
        if not self._is_made:
            raise InputError(tr("No generator made this maze, so it has no steps."))
        return steps.making_steps(self._settings)

    def solving_steps(self, solver: str = DEFAULT_SOLVER) -> Iterator[Step]:
        """The last step is the `path` that this solver found, which is empty if it found none."""
        chosen = read_choice({"solver": str(solver)}, "solver", SOLVERS, DEFAULT_SOLVER)
        return steps.solving_steps(self._model, chosen)

    def styled(
        self,
        *,
        solve: bool | None = None,
        look: str | None = None,
        thickness: str | None = None,
        palette: str | None = None,
        theme: str | None = None,
        style: str | None = None,
        lang: str | None = None,
    ) -> Self:
        """The same maze, shown and saved in another way. `solve` draws the solution."""
        changes = read_fields(
            "maze", "", {name: v for name, v in locals().items() if v is not self}
        )
        maze = copy(self)
        maze._view = _checked_view(self._view | changes)
        return maze

    def to_array(self) -> NDArray[int8]:
        """A numpy array, 2n + 1 a side, in which 1 is a wall. The doors are open."""
        squares = arrays.as_squares(self._model)
        if not squares:
            raise InputError(tr("An array can hold only a square maze with no bridges."))
        import numpy

        is_open = numpy.frombuffer(squares.is_open, numpy.int8)
        return (1 - is_open).reshape(squares.down, squares.across)

    def to_networkx(self) -> Any:
        """A `networkx.Graph` of the cells and passages. Each node has a `pos` to draw it at."""
        return networks.as_graph(self._model, self._pairs(standing=False))

    def to_svg(self) -> str:
        """As `save` writes it, in millimetres."""
        return self._exported("svg")

    def save(
        self, path: File, *, pixels: SupportsIndex | None = None, fonts: File | Iterable[File] = ()
    ) -> None:
        """Writes a .svg, .png, .pdf, .txt or .json file, whole or not at all.

        `pixels` is a PNG's longer side. `fonts` are for a PDF with text in other scripts than
        Latin and Cyrillic.
        """
        format = _FORMATS[format_of(path, _FORMATS if pixels is None else [".png"])]
        if format == "png":
            given = {"pixels": "" if pixels is None else str(pixels)}
            side = read_number(given, "pixels", pictures.PIXELS, 0)
            data = pictures.as_png(self.to_svg(), side)
        elif format == "pdf":
            view = MazeView.from_fields(self._view)
            item = MazeItem(self._settings, self._model, view.look.with_one_theme(self._settings))
            data = pictures.as_pdf(item, view.solve, read_language(self._view), fonts)
        else:
            data = self._exported(format).encode()
        write_file([data], path_of(path))

    def __eq__(self, other: object) -> bool:
        """The look makes no difference."""
        return isinstance(other, Maze) and self._essence() == other._essence()

    def __hash__(self) -> int:
        return hash(self._essence())

    def __repr__(self) -> str:
        columns, rows = self.size
        size = rows if SHAPES[self.shape].has_rings else f"{columns}x{rows}"
        seed = f" seed={self.seed!r}" if self.seed else ""
        return f"<Maze {self.shape} {size}{seed} code={self.code}>"

    def __str__(self) -> str:
        """The maze as text, if text can show it."""
        if has_text(self.shape, bool(self._model.grid.crossings)):
            return self._exported("text").removesuffix("\n")
        return repr(self)

    def _repr_svg_(self) -> str:
        if len(self._model.grid.cells) > pictures.MOST_SHOWN_CELLS:
            return pictures.too_large_to_show()
        return pictures.for_a_notebook(self.to_svg())

    @cached_property
    def _named(self) -> MazeSettings | None:
        """Settings that give this maze to anyone. For a user's own, they carry its squares."""
        settings = self._settings
        if settings.imported or (self._is_made and not isinstance(settings, OwnSettings)):
            return settings
        squares = arrays.as_squares(self._model)
        return MazeSettings.from_fields({"drawn": squares.to_field()}) if squares else None

    def _exported(self, format: str) -> str:
        settings = self._named if format == "json" else self._settings
        if not settings:
            raise InputError(
                tr("JSON can hold a maze of your own only if it is square and has no bridges.")
            )
        return finish(export_maze(self._model, settings, MazeView.from_fields(self._view), format))

    def _pairs(self, standing: bool) -> list[tuple[int, int]]:
        grid = self._model.grid
        walls = zip(grid.first, grid.second, self._model.standing, strict=True)
        return sorted((a, b) for a, b, stands in walls if stands == standing)

    def _essence(self) -> tuple[object, ...]:
        cells, passages = tuple(self._model.grid.cells), tuple(self._pairs(standing=False))
        return self.shape, self.size, self.start, self.end, cells, passages


def _checked_view(fields: Fields) -> dict[str, str]:
    view = {name: fields[name] for name in _VIEW_FIELDS if name in fields}
    MazeView.from_fields(view)
    read_language(view)
    return view
