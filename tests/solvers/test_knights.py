from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from course_lib import InputError, KnightsPuzzle, bidirectional_bfs
from course_lib.checks.paths import path_cost
from course_lib.checks.stress import walked_back
from course_lib.puzzles.knights import GOAL
from course_lib.solvers import knights
from course_lib.solvers.knights import boards_by_distance, knights_distances, solve_knights


@pytest.fixture(autouse=True)
def empty_table(monkeypatch):
    monkeypatch.setattr(knights, "_TABLE", knights.GoalTable())


@pytest.fixture
def known(known_answers):
    return {row["board"]: int(row["moves"]) for row in known_answers("knights.tsv")}


def within(limit, distances):
    return [moves if moves <= limit else None for moves in distances]


@pytest.mark.parametrize("limit", [0, 1, 14, 15, 16, 24, pytest.param(99, marks=pytest.mark.slow)])
def test_known_distances_at_each_limit(known, limit):
    assert list(knights_distances(known, limit)) == within(limit, known.values())


def test_answers_do_not_depend_on_what_was_asked_before(known):
    rng = Random(1)
    for _ in range(60):
        boards, limit = rng.choices(list(known), k=rng.choice([1, 2, 40])), rng.randrange(20)
        assert list(knights_distances(boards, limit)) == within(limit, map(known.get, boards))


def test_agrees_with_the_readable_search():
    cases = walked_back(KnightsPuzzle(GOAL), depth=13, per_depth=4)
    found = knights_distances(case.start for case in cases)
    assert list(found) == [bidirectional_bfs(case).cost for case in cases]


def test_paths_are_legal_and_shortest_across_batches(known, monkeypatch):
    monkeypatch.setattr(knights, "BATCH", 100)
    for (board, moves), path in zip(known.items(), solve_knights(known, 18), strict=True):
        if moves > 18:
            assert path is None
        else:
            assert (path[0], path[-1]) == (board, GOAL)
            assert path_cost(KnightsPuzzle(board), path) == moves


@pytest.mark.parametrize("radius", [15, pytest.param(39, marks=pytest.mark.slow)])
def test_layers_hold_the_known_numbers_of_boards(known_answers, radius):
    counts = [int(row["boards"]) for row in known_answers("knights_by_depth.tsv")]
    assert boards_by_distance(radius) == counts[: radius + 1]


def test_threads_may_share_the_table(known):
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: list(knights_distances(known, 18)), range(4)))
    assert answers == [within(18, known.values())] * 4


def test_no_boards_no_answers():
    assert list(knights_distances([])) == list(solve_knights([])) == []


@pytest.mark.parametrize(
    ("boards", "limit", "cause"),
    [(GOAL, 15, r"write `\[board\]"), ([GOAL], -1, "0 or more"), ([GOAL[1:]], 15, "24 squares")],
)
def test_bad_input_names_the_cause(boards, limit, cause):
    with pytest.raises(InputError, match=cause):
        list(knights_distances(boards, limit))
