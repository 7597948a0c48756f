from itertools import pairwise
from random import Random

import networkx as nx
import pytest

from mazeladder.jobs import finish
from mazeladder.maze.distances import distances
from mazeladder.maze.making import build_maze
from mazeladder.maze.maze import Maze
from mazeladder.maze.measures import measure
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.shapes import SHAPES
from mazeladder.maze.solvers import SOLVERS
from mazeladder.maze.solvers.estimate import steps_to_go
from mazeladder.timeline.settings import WatchSettings
from mazeladder.timeline.solvers.solving import record_solving
from tests.timeline.playback import counters, last_state, states

ALWAYS_SHORTEST = {"breadth-first", "two-ended", "a-star", "dead-end-filling"}
every_shape = pytest.mark.parametrize("shape", SHAPES)
every_solver = pytest.mark.parametrize("solver", SOLVERS)


def made(**fields):
    return finish(build_maze(MazeSettings.from_fields({"seed": "a"} | fields)))


def rough_mazes(count, **fields):
    """Walls at random: from an open room, through loops and islands, to no passage at all."""
    for seed in range(count):
        maze, random = made(**{"size": "5"} | fields), Random(seed)
        share = seed / (count - 1)
        maze.standing[:] = [random.random() < share**2 for _ in maze.standing]
        maze.start, maze.end = random.sample(list(maze.grid.cells), 2)
        yield maze


def graph_of(maze):
    grid, graph = maze.grid, nx.Graph()
    graph.add_nodes_from(grid.cells)
    walls = zip(grid.first, grid.second, maze.standing, strict=True)
    graph.add_edges_from((a, b) for a, b, standing in walls if not standing)
    return graph


def solved(maze, solver):
    return finish(SOLVERS[solver].search(maze))


def watched(maze, solver):
    watch = WatchSettings.from_fields({"watch": "solve", "solver": solver}, SOLVERS)
    return finish(record_solving(maze, watch)).for_the_page()


def open_room(size):
    maze = Maze(made(size=size).grid)
    maze.standing[:] = bytes(maze.grid.wall_count)
    return maze


def check_solver(maze, solver):
    graph, path = graph_of(maze), solved(maze, solver)
    recording = watched(maze, solver)
    tracks, extras = last_state(recording), recording["extras"]
    note, ending = extras["notes"].get(solver), recording["sentences"][-1]
    assert counters(recording, tracks)["Visited"] == extras["visits"][solver]
    if not nx.has_path(graph, maze.start, maze.end):
        assert path is None and note == "no way" and "no way through" in ending
    elif path is None:
        assert solver == "wall-follower" and note == "fails" and "it fails" in ending
    else:
        assert nx.is_simple_path(graph, path) and (path[0], path[-1]) == (maze.start, maze.end)
        drawn = {frozenset((a, b - 1)) for a, b in enumerate(tracks["path"]) if b}
        assert drawn == set(map(frozenset, pairwise(path)))
        longer = len(path) - 1 > nx.shortest_path_length(graph, maze.start, maze.end)
        assert longer == (note == "not shortest") == ("not the shortest" in ending)
        assert not (longer and solver in ALWAYS_SHORTEST)


@every_shape
@every_solver
def test_a_solver_ends_on_any_maze_and_tells_the_truth(shape, solver):
    for maze in rough_mazes(25, shape=shape):
        check_solver(maze, solver)


@every_shape
def test_the_estimate_is_never_too_high(shape):
    for size in ("2", "3", "9"):
        for maze in rough_mazes(6, shape=shape, size=size):
            maze.standing[:] = bytes(maze.grid.wall_count)
            estimate = steps_to_go(maze)
            for cell, steps in nx.shortest_path_length(graph_of(maze), maze.end).items():
                assert estimate(cell) <= steps


def test_a_star_crosses_an_open_room_without_a_wasted_visit():
    assert watched(open_room("9"), "a-star")["extras"]["visits"]["a-star"] == 17


@every_shape
def test_the_priority_queue_is_shown_in_the_order_that_it_is_taken(shape):
    for maze in rough_mazes(10, shape=shape):
        recording, front = watched(maze, "a-star"), None
        for sentence, tracks in zip(recording["sentences"], states(recording), strict=True):
            if sentence.startswith("Take"):
                assert tracks["focus"][front]
            waiting = [cell for cell, shade in enumerate(tracks["shade"]) if shade == 1]
            score = dict(enumerate(tracks["score"]))
            front = min(waiting, key=lambda c: (score.get(c, 0), tracks["ticket"][c]), default=0)


@every_shape
def test_the_wall_follower_gets_from_any_door_to_the_outer_wall(shape):
    for maze in rough_mazes(60, shape=shape):
        rim = sorted(set(maze.grid.geometry.rim_cells))
        maze.start, maze.end = Random(bytes(maze.standing)).sample(rim, 2)
        found = solved(maze, "wall-follower") is not None
        assert found == nx.has_path(graph_of(maze), maze.start, maze.end)


def test_the_wall_follower_uses_its_left_hand():
    assert solved(open_room("3"), "wall-follower") == [0, 1, 2, 5, 8]


def test_the_wall_follower_gives_up_circling_a_central_goal():
    maze = open_room("5")
    maze.end = 12
    recording = watched(maze, "wall-follower")
    assert recording["extras"]["notes"]["wall-follower"] == "fails"
    assert counters(recording, last_state(recording))["Moves"] == 16


@every_solver
def test_a_second_solve_of_a_large_maze_gives_the_same_way(solver):
    maze = made(size="200")
    way = nx.shortest_path(graph_of(maze), maze.start, maze.end)
    assert solved(maze, solver) == solved(maze, solver) == way


@every_shape
def test_measures_and_distances_agree_with_networkx(shape):
    for maze in [made(shape=shape), *rough_mazes(25, shape=shape)]:
        graph, found = graph_of(maze), finish(measure(maze))
        steps = nx.shortest_path_length(graph, maze.start)
        expected = [steps.get(cell, -1) for cell in range(maze.grid.places)]
        assert list(finish(distances(maze, maze.start))) == expected
        assert found.dead_ends == sum(degree == 1 for _, degree in graph.degree)
        assert found.solution_length == (steps[maze.end] + 1 if maze.end in steps else None)
        if nx.is_tree(graph):
            way = nx.shortest_path(graph, maze.start, maze.end)
            forks = sum(graph.degree[cell] > 2 for cell in way[1:-1])
            assert found.decisions == forks + (graph.degree[maze.start] > 1)


@every_shape
@every_solver
def test_a_solver_works_on_a_mask(shape, solver):
    fields = {"shape": shape, "size": "7", "mask": "heart"}
    for maze in [made(**fields, braid="50"), *rough_mazes(5, **fields)]:
        assert len(maze.grid.cells) < maze.grid.places
        check_solver(maze, solver)
