from collections import deque
from random import Random

import pytest

from course_lib import InputError, KnightsPuzzle, SlidingPuzzle, manhattan
from course_lib.puzzles.knights import GOAL
from course_lib.solvers.pattern_building import UNREACHED, build_table
from course_lib.solvers.patterns import pattern_heuristic


def by_plain_search(squares, blank):
    """0-1 BFS over the tiles' squares and the blank's, one step of the blank at a time."""
    best, table, queue = {}, {}, deque([(0, squares, blank)])
    while queue:
        cost, tiles, blank = queue.popleft()
        if (tiles, blank) in best:
            continue
        best[tiles, blank] = cost
        table.setdefault(sum(square * 16**slot for slot, square in enumerate(tiles)), cost)
        for to in range(16):
            if abs(to // 4 - blank // 4) + abs(to % 4 - blank % 4) != 1:
                continue
            if to in tiles:
                queue.append((cost + 1, tuple(blank if at == to else at for at in tiles), to))
            else:
                queue.appendleft((cost, tiles, to))
    return bytes(table.get(index, UNREACHED) for index in range(16 ** len(squares)))


@pytest.mark.parametrize(
    ("squares", "blank"), [((7,), 0), ((13, 14, 15), 0), ((1, 4, 5), 0), ((1, 4, 5), 15)]
)
def test_tables_equal_a_plain_search(squares, blank):
    assert build_table(squares, blank) == by_plain_search(squares, blank)


@pytest.mark.parametrize("blank", [0, 3, 12, 15])
def test_each_heuristic_dominates_the_last(blank):
    rng = Random(blank)
    goal = rng.sample(range(1, 16), 15)
    goal.insert(blank, 0)
    problem = SlidingPuzzle(goal, goal)
    hs = [pattern_heuristic(problem, name) for name in ("manhattan", "patterns", "reflected")]
    assert [h(problem.goal) for h in hs] == [0, 0, 0]
    boards = [tuple(rng.sample(goal, 16)) for _ in range(200)]
    plain, patterns, reflected = ([h(board) for board in boards] for h in hs)
    assert plain == list(map(manhattan(problem), boards))
    assert all(a <= b <= c for a, b, c in zip(plain, patterns, reflected, strict=True))
    assert sum(plain) < sum(patterns) < sum(reflected)


@pytest.mark.parametrize(
    ("problem", "name", "cause"),
    [
        (SlidingPuzzle("123456780"), "patterns", "4×4 boards, not 3×3"),
        (SlidingPuzzle(range(16), width=8), "reflected", "4×4 boards, not 2×8"),
        (SlidingPuzzle(range(16)), "best", "one of"),
        (KnightsPuzzle(GOAL), "patterns", "not a `KnightsPuzzle`"),
    ],
)
def test_refusals_name_the_cause(problem, name, cause):
    with pytest.raises(InputError, match=cause):
        pattern_heuristic(problem, name)
