"""`manhattan_distance(board, goal)`, on square boards of any size and with any goal."""

from collections.abc import Callable, Iterator
from functools import partial
from math import isqrt
from random import Random

from course_lib.checks.exercise import Case, Exercise
from course_lib.core import say
from course_lib.puzzles import manhattan, misplaced
from course_lib.puzzles.tile_boards import Board

from ._tiles import (
    LIBRARY_HEURISTICS,
    blank_distance,
    estimate,
    on_every_board,
    usual_goal,
    with_any_goal,
)

exercise = Exercise("write", forbid=LIBRARY_HEURISTICS)
reference = partial(estimate, manhattan)

exercise.part(
    say("manhattan_distance.part_every_3x3_board", "Every 3×3 board, with the usual goal"), 2
)(lambda rng: [on_every_board(manhattan)])
exercise.part(say("manhattan_distance.part_any_3x3_goal", "Any 3×3 goal"), 2)(
    lambda rng: with_any_goal(manhattan, rng, 3)
)


@exercise.part(say("manhattan_distance.part_any_size", "Any size"), points=1)
def any_size(rng: Random) -> Iterator[Case]:
    for width in (2, 4, 5, 6):
        yield from with_any_goal(manhattan, rng, width)


def _summing(
    steps: Callable[[int, int, int, int], int], board: Board, goal: Board, width: int = 0
) -> int:
    """The sum over the tiles of `steps(row, column, home row, home column)`."""
    width = width or isqrt(len(board))
    squares = ((square, goal.index(tile)) for square, tile in enumerate(board) if tile)
    return sum(steps(*divmod(square, width), *divmod(home, width)) for square, home in squares)


exercise.lookalike(
    say("manhattan_distance.counts_the_blank", "Counting the blank"),
    section="2.4",
    advice=say(
        "manhattan_distance.counts_the_blank_advice",
        "Your total includes the distance of the blank from its home. One move shifts a tile and "
        "the blank together, so that counts some moves twice.",
    ),
    model=lambda board, goal: reference(board, goal) + blank_distance(board, goal),
)
exercise.lookalike(
    say("manhattan_distance.assumes_the_usual_goal", "Assuming one goal"),
    section="2.4",
    advice=say(
        "manhattan_distance.assumes_the_usual_goal_advice",
        "This is the distance to the usual goal. Where does `goal` say that each tile belongs?",
    ),
    model=lambda board, goal: reference(board, usual_goal(len(board))),
)
exercise.lookalike(
    say("manhattan_distance.assumes_the_blank_first", "Assuming one goal, with the blank first"),
    section="2.4",
    advice=say(
        "manhattan_distance.assumes_the_blank_first_advice",
        "This is the distance to 0 1 2 …, as if each tile's number were its home square. Where "
        "does `goal` say that each tile belongs?",
    ),
    model=lambda board, goal: reference(board, tuple(range(len(board)))),
)
exercise.lookalike(
    say("manhattan_distance.mixes_rows_and_columns", "A row compared with a column"),
    section="2.4",
    advice=say(
        "manhattan_distance.mixes_rows_and_columns_advice",
        "It measures from each tile's row to its home's column, and the other way round. Are the "
        "two in the same order for the square and for the home?",
    ),
    model=partial(_summing, lambda r, c, r2, c2: abs(r - c2) + abs(c - r2)),
)
exercise.lookalike(
    say("manhattan_distance.lets_differences_cancel", "Letting rows and columns cancel"),
    section="2.4",
    advice=say(
        "manhattan_distance.lets_differences_cancel_advice",
        "A tile that is one row down and one column left scores 0. Each of the two differences "
        "needs its own absolute value.",
    ),
    model=partial(_summing, lambda r, c, r2, c2: abs(r - r2 + c - c2)),
)
exercise.lookalike(
    say("manhattan_distance.distance_along_the_tuple", "Distance along the tuple"),
    section="2.4",
    advice=say(
        "manhattan_distance.distance_along_the_tuple_advice",
        "It subtracts the numbers of the two squares, so one step down counts as a whole row of "
        "steps. Split each square into a row and a column first.",
    ),
    model=lambda board, goal: _summing(lambda r, c, r2, c2: abs(r - r2), board, goal, width=1),
)
exercise.lookalike(
    say("manhattan_distance.assumes_width_3", "Assuming a width of 3"),
    section="2.4",
    advice=say(
        "manhattan_distance.assumes_width_3_advice",
        "It reads this board in rows of 3. Calculate the width from the length of the board.",
    ),
    model=partial(_summing, lambda r, c, r2, c2: abs(r - r2) + abs(c - c2), width=3),
)
exercise.lookalike(
    say("manhattan_distance.counts_misplaced", "Misplaced tiles, not distances"),
    section="2.4",
    advice=say(
        "manhattan_distance.counts_misplaced_advice",
        "Each tile that is away from home adds 1, however far away it is.",
    ),
    model=partial(estimate, misplaced),
)
