"""`linear_conflict_distance(board, goal)`: Manhattan distance, and 2 a tile that must step out."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations, permutations
from math import isqrt
from random import Random

from course_lib.checks.exercise import Ask, Case, Exercise, Run
from course_lib.core import say
from course_lib.puzzles import linear_conflict, manhattan
from course_lib.puzzles.tile_boards import Board

from ._tiles import (
    LIBRARY_HEURISTICS,
    blank_distance,
    board_case,
    estimate,
    on_every_board,
    usual_goal,
    with_any_goal,
)

exercise = Exercise("write", forbid=LIBRARY_HEURISTICS)
reference = partial(estimate, linear_conflict)


@exercise.part(
    say("linear_conflict_distance.part_every_3x3_board", "Every 3×3 board, with the usual goal"),
    points=3,
)
def every_3x3_board(rng: Random) -> Iterator[Case]:
    yield on_every_board(linear_conflict)


@exercise.part(say("linear_conflict_distance.part_any_board", "Any goal and any size"), points=2)
def any_board(rng: Random) -> Iterator[Case]:
    for width in (3, 2, 4, 5, 6):
        yield from with_any_goal(linear_conflict, rng, width)
        if width in (4, 5):  # Shortcuts that hold for three tiles in a line fail for more.
            goal = usual_goal(width * width)
            for top in permutations(goal[:width]):
                yield board_case(linear_conflict, top + goal[width:], goal)


def _homes_in_lines(board: Board, goal: Board, blank: bool = False) -> list[list[int]]:
    """For each row and then each column, the places in it of the tiles that belong there."""
    width = isqrt(len(board))
    rows = [slice(first, first + width) for first in range(0, len(board), width)]
    columns = [slice(first, None, width) for first in range(width)]
    lines = [(board[line], goal[line]) for line in [*rows, *columns]]
    return [
        [wanted.index(tile) for tile in tiles if tile in wanted and (tile or blank)]
        for tiles, wanted in lines
    ]


def _reversed_pairs(homes: list[int]) -> int:
    return sum(first > second for first, second in combinations(homes, 2))


def _must_leave(homes: list[int]) -> int:
    sizes = range(len(homes), -1, -1)
    return len(homes) - next(
        size for size in sizes for kept in combinations(homes, size) if list(kept) == sorted(kept)
    )


def _every_pair(board: Board, goal: Board) -> int:
    pairs = sum(map(_reversed_pairs, _homes_in_lines(board, goal)))
    return estimate(manhattan, board, goal) + 2 * pairs


def _rows_only(board: Board, goal: Board) -> int:
    rows = _homes_in_lines(board, goal)[: isqrt(len(board))]
    return estimate(manhattan, board, goal) + 2 * sum(map(_must_leave, rows))


def _blank_in_conflicts(board: Board, goal: Board) -> int:
    leaving = sum(map(_must_leave, _homes_in_lines(board, goal, blank=True)))
    return estimate(manhattan, board, goal) + 2 * leaving


exercise.lookalike(
    say("linear_conflict_distance.counts_every_pair", "Adding 2 for every reversed pair"),
    section="2.6",
    advice=say(
        "linear_conflict_distance.counts_every_pair_advice",
        "One tile that leaves a line can fix several pairs at once: the row 3 1 2 adds 2, not 4. "
        "Count the tiles that must leave.",
    ),
    model=_every_pair,
)
exercise.lookalike(
    say("linear_conflict_distance.counts_the_blank", "Counting the blank"),
    section="2.4",
    advice=say(
        "linear_conflict_distance.counts_the_blank_advice",
        "The Manhattan part includes the distance of the blank, which is not a tile.",
    ),
    model=lambda board, goal: reference(board, goal) + blank_distance(board, goal),
)
exercise.lookalike(
    say("linear_conflict_distance.blank_in_conflicts", "The blank in a conflict"),
    section="2.6",
    advice=say(
        "linear_conflict_distance.blank_in_conflicts_advice",
        "It treats the blank as a tile that others must get past. A tile passes the blank just by "
        "sliding.",
    ),
    model=_blank_in_conflicts,
)
exercise.lookalike(
    say("linear_conflict_distance.rows_only", "Rows but not columns"),
    section="2.6",
    advice=say(
        "linear_conflict_distance.rows_only_advice",
        "Two tiles in their home column cannot pass each other either.",
    ),
    model=_rows_only,
)
exercise.lookalike(
    say("linear_conflict_distance.one_move_a_conflict", "One move for a conflict"),
    section="2.6",
    advice=say(
        "linear_conflict_distance.one_move_a_conflict_advice",
        "A tile that leaves its line must also move back into it.",
    ),
    model=lambda board, goal: (reference(board, goal) + estimate(manhattan, board, goal)) // 2,
)

_BACKWARDS = (3, 2, 1, 4, 5, 6, 7, 8, 0)
AT_AN_ODD_GOAL = board_case(linear_conflict, _BACKWARDS, _BACKWARDS)


@exercise.mistake(
    say("linear_conflict_distance.assumes_the_usual_goal", "Assuming one goal"),
    section="2.4",
    advice=say(
        "linear_conflict_distance.assumes_the_usual_goal_advice",
        "It is right for the usual goal, but is not even 0 when the board is some other goal. "
        "Both a tile's home and the right order of a line must come from `goal`.",
    ),
)
def assumes_the_usual_goal(case: Case, run: Run, ask: Ask) -> bool:
    return case.inputs is None and ask(AT_AN_ODD_GOAL).value in (4, 8)
