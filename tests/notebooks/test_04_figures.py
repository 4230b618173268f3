"""The figures and claims in the prose of chapter 4."""

from itertools import islice
from random import Random

import pytest

from course_lib import Maze, UniformTree, bfs, bidirectional_bfs, iddfs, layers, maze_distance
from course_lib.checks.graphs import random_graphs
from tests.notebooks.lesson_code import definitions
from tests.notebooks.prose import assert_prose_says

LESSON = "04_bidirectional_bfs"


@pytest.fixture(scope="module")
def lesson():
    return definitions(LESSON)


def first_wrong_depth(lesson, bug):
    suspect = lesson.plant(lesson.two_way, *lesson.BUGS[bug], show=False)
    failure = lesson.stress(suspect, lesson.reference, lesson.cases).failure
    return failure and failure.expected


def test_the_numbers_in_the_prose(lesson):
    puzzle = lesson.puzzle
    one, two = (search(puzzle).stats for search in (bfs, bidirectional_bfs))
    blind, guided = iddfs(puzzle).stats, lesson.reference(puzzle).stats
    far, halfway = lesson.one_against_two().rows[0][:2]
    down, up = (search(UniformTree(b=3, d=9)).stats for search in (bfs, bidirectional_bfs))
    gives_up = next(d for d, found in lesson.by_depth.items() if found["IDDFS"].cost is None)
    room = lesson.compare(lesson.room, maze_distance(lesson.room), limits=lesson.limits)
    assert room["IDDFS"].cost is None
    phrases = [
        f"solved this board in {guided.visited} nodes",
        f"BFS would store {one.stored:,} boards",
        f"brings {one.stored:,} down to {two.stored}",
        f"two lists of {40**3:,}",
        f"it is {halfway:,} against {far / 1e9:.1f} billion",
        f"a little above {one.stored:,} and {two.stored}",
        f"{up.expanded} expansions, where BFS needs {down.expanded:,}",
        f"remember one path, {blind.stored} boards",
        f"BFS expands {one.expanded:,}",
        f"the predecessors, expands {two.expanded}",
        f"IDDFS expands {blind.expanded:,}",
        f"given a heuristic, expands {guided.expanded}",
        f"up to {len(lesson.boards_at) - 1}, the farthest",
        f"after visiting {lesson.limits.visited:,} nodes",
        f"there are {sum(map(len, lesson.boards_at)):,}",
        f"At {gives_up} moves it gives up",
        f"over {room['IDA*'].expanded // room['BFS'].expanded // 100 * 100} times fewer",
        f"shows only at depth {first_wrong_depth(lesson, 'no test for start = goal')}",
        f"not caught until depth {first_wrong_depth(lesson, 'give up after 6 layers')}",
        f"It answers 2 + 1 + 1 = {lesson.one_at_a_time(lesson.trap)}",
        f"would have given {bfs(lesson.trap).cost} moves",
        f"is about {6**14 // 10**9} billion states",
        f"make about {round(2 * 6**7, -4):,} states",
    ]
    assert_prose_says(LESSON, phrases)


def test_no_method_always_wins(lesson):
    assert lesson.still_in == ["BFS", "Bidirectional BFS", "IDA*"]
    weak = lesson.race()
    assert weak["IDA*"].expanded > 10 * weak["Bidirectional BFS"].expanded


def test_most_planted_bugs_show_on_a_tiny_case_and_the_last_is_not_caught(lesson):
    *caught, last = (first_wrong_depth(lesson, bug) for bug in lesson.BUGS)
    assert (sum(depth <= 2 for depth in caught), last) == (3, None)


def test_the_small_board_meets_in_the_middle(lesson):
    assert [len(layer) for layer in islice(layers(lesson.near), 2)] == [1, 2]
    assert len(lesson.path) == 7


def test_savings_on_a_grid_settle_towards_two_and_one(lesson):
    assert 2 < float(lesson.saving(300, (100, 100), (100, 200))) < 2.05
    assert 1 < float(lesson.saving(51, (0, 0), (50, 50))) < 1.05


def test_one_node_at_a_time_is_at_most_one_too_long(lesson):
    excess = set()
    for graph in random_graphs(Random(0), 1500, nodes=(8, 20)):
        found, fewest = lesson.one_at_a_time(graph), bfs(graph).cost
        assert (found is None) == (fewest is None)
        excess.add(found and found - fewest)
    assert excess == {None, 0, 1}


def test_parity_hides_it_in_mazes(lesson):
    rng = Random(0)
    for _ in range(300):
        cells = rng.sample([(r, c) for r in range(7) for c in range(7)], 14)
        maze = Maze(lesson.field(7, dict(zip(cells, "SG" + "#" * 12, strict=True))))
        assert lesson.one_at_a_time(maze) == bfs(maze).cost
