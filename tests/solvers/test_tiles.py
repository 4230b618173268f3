import csv
import subprocess
import sys
import threading
from itertools import islice, permutations
from random import Random

import numpy as np
import pytest

from course_lib import InputError, SearchLimit, SlidingPuzzle, layers, solve_tiles, tiles_distances
from course_lib.checks.paths import path_cost
from course_lib.solvers import tiles

HARD = (0, 1, 9, 7, 11, 13, 5, 3, 14, 12, 4, 2, 8, 6, 10, 15)


def swept(goal, radius=None):
    found = islice(layers(SlidingPuzzle(goal, goal)), radius)
    return {board: distance for distance, layer in enumerate(found) for board in layer}


def assert_solved(boards, goal, distances):
    assert list(tiles_distances(boards, goal)) == distances
    for board, moves, path in zip(boards, distances, solve_tiles(boards, goal), strict=True):
        problem = SlidingPuzzle(board, goal)
        if moves is None:
            assert path is None
        else:
            assert (path[0], path[-1]) == (problem.start, problem.goal)
            assert path_cost(problem, path) == moves


def test_every_2x2_board_and_goal():
    boards = list(permutations(range(4)))
    for goal in boards:
        assert_solved(boards, goal, list(map(swept(goal).get, boards)))


def test_3x3_boards_in_small_and_large_jobs():
    goal, rng = (1, 2, 3, 8, 0, 4, 7, 6, 5), Random(1)
    truth = swept(goal)
    for count in (1, 10, 39, 1000):
        boards = [tuple(rng.sample(goal, 9)) for _ in range(count)]
        assert_solved(boards, goal, list(map(truth.get, boards)))


@pytest.mark.parametrize("allowance", [0, 300, tiles.ALLOWANCE])
@pytest.mark.parametrize("side", [4, 5])
def test_larger_boards_whichever_tool_takes_them(side, allowance, monkeypatch):
    monkeypatch.setattr(tiles, "ALLOWANCE", allowance)
    monkeypatch.setattr(tiles, "LOOK_AHEAD", 5)
    goal = tuple(range(side * side))
    truth = swept(goal, radius=12)
    boards = Random(1).sample(list(truth), 60)
    boards.insert(30, (0, 2, 1, *goal[3:]))
    assert_solved(boards, goal, list(map(truth.get, boards)))


def test_sizes_and_spellings_may_be_mixed():
    eight = (1, 2, 3, 4, 5, 6, 7, 0, 8)
    boards = [eight, "1 2/x 3", [[1, 2, 3], [0, 4, 5]], np.array(eight), (1, 2, 3, 0), eight]
    assert list(tiles_distances(iter(boards))) == [1, 1, 2, 1, 0, 1]


def test_sixteen_tiles_in_two_rows_are_not_a_15_puzzle():
    flat = (1, 2, 3, 4, 5, 6, 7, 0, 9, 10, 11, 12, 13, 14, 15, 8)
    assert list(tiles_distances([flat, (flat[:8], flat[8:]), flat]))[1] == 1


def test_korfs_hundred(public_data):
    lines = (public_data / "korf100.tsv").read_text(encoding="utf-8").splitlines()
    rows = list(csv.DictReader(lines, delimiter="\t"))
    found = list(tiles_distances([row["tiles"] for row in rows], range(16)))
    assert found == [int(row["optimal_length"]) for row in rows]
    assert sum(found) == 5305


def test_small_jobs_do_not_load_numba():
    program = """
import sys
from course_lib import tiles_distances
assert list(tiles_distances(["867254301"])) == [31]
easy = [5, 1, 2, 4, 9, 6, 3, 8, 13, 10, 7, 11, 0, 14, 15, 12]
assert list(tiles_distances([easy] * 50)) == [9] * 50
assert list(tiles_distances([[2, 1, *range(3, 16), 0]])) == [None]
assert "numpy" not in sys.modules
from course_lib import knights_distances
assert list(tiles_distances(["867254301"] * 5000)) == [31] * 5000
assert list(knights_distances(["10110 01*11 10111 01001 00000"])) == [7]
assert "numba" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_large_board_out_of_reach_says_so_after_the_earlier_answers(monkeypatch):
    monkeypatch.setattr(tiles, "LARGE_BOARD_NODES", 1000)
    monkeypatch.setattr(tiles, "ALLOWANCE", 1000)
    answers = tiles_distances([(*range(1, 25), 0), (*range(24, 0, -1), 0)])
    assert next(answers) == 0
    with pytest.raises(SearchLimit, match="5×5 board is too far from the goal"):
        next(answers)


def test_abandoning_a_job_ends_its_searches():
    before = set(threading.enumerate())
    very_hard = (0, *range(15, 0, -1))
    answers = solve_tiles([HARD, *[(0, 14, 15, *very_hard[3:]), very_hard] * 20], range(16))
    assert len(next(answers)) == 43
    answers.close()
    assert not [thread for thread in set(threading.enumerate()) - before if not thread.daemon]


@pytest.mark.parametrize(
    ("boards", "goal", "cause"),
    [
        ("123456780", None, r"write `\[board\]"),
        ([(1, 2, 3, 0), (1, 2, 2, 0)], None, "tile 2 is repeated"),
        ([(1, 2, 3, 0), (1.0, 2, 3, 0)], None, "not a tile"),
        ([(1, 2, 3, 0)], "123456780", "goal has 9"),
        ([range(121)], None, "limit is 10×10"),
    ],
)
def test_bad_input_is_refused_before_any_answer(boards, goal, cause):
    with pytest.raises(InputError, match=cause):
        next(tiles_distances(boards, goal))


def test_without_numba_the_readable_search_goes_on_and_then_says_what_is_missing(monkeypatch):
    monkeypatch.setattr(tiles, "HAS_NUMBA", False)
    monkeypatch.setattr(tiles, "ALLOWANCE", 0)
    monkeypatch.setattr(tiles, "UNCOMPILED_NODES", 1000)
    answers = tiles_distances([(1, 0, *range(2, 16)), HARD], range(16))
    assert next(answers) == 1
    with pytest.raises(SearchLimit, match=r"1,000 nodes.*need numba"):
        next(answers)
