"""`is_solvable(board, goal)`: the parity test, for any square board and any goal."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, permutations
from math import isqrt
from random import Random

from course_lib.checks.boards import random_board, walked_back
from course_lib.checks.exercise import Case, Exercise, Run, Wrong
from course_lib.core import say
from course_lib.puzzles import SlidingPuzzle
from course_lib.puzzles.patterns import additive_patterns, pattern_table
from course_lib.puzzles.tile_boards import Board

from ._tiles import draw, usual_goal

exercise = Exercise("write", forbid=[SlidingPuzzle.is_solvable, pattern_table, additive_patterns])


def _judge(case: Case, run: Run) -> Wrong | None:
    if run.value not in (True, False):
        return Wrong(say("is_solvable.form", "{function} should return True or False."))
    if run.value == case.expect:
        return None
    if case.expect:
        summary = say(
            "is_solvable.can_reach",
            "{function} says {value}, but this board can reach the goal.",
            value=run.shown,
        )
    else:
        summary = say(
            "is_solvable.cannot_reach",
            "{function} says {value}, but this board cannot reach the goal.",
            value=run.shown,
        )
    return Wrong(summary)


def _case(board: Board, goal: Board) -> Case:
    solvable = SlidingPuzzle(board, goal).is_solvable()
    return Case(board, goal, expect=solvable, judge=_judge, picture=partial(draw, board, goal))


def _cases(rng: Random, widths: Sequence[int], any_goal: bool) -> Iterator[Case]:
    """Boards walked back from a goal, each also with two tiles swapped, then shuffled ones."""
    for width in widths:
        shuffled = []  # These come last, since no learner can confirm one by eye.
        for moves in (0, 1, 1, 2, 2, 3, 4, 5, 8, 13, 21, 34, 55, 89, 144):
            goal = random_board(rng, width) if any_goal else usual_goal(width * width)
            board = walked_back(rng, SlidingPuzzle(goal, goal), moves)
            first, second = rng.sample(range(1, len(board)), 2)
            swap = {first: second, second: first}
            yield _case(board, goal)
            yield _case(tuple(swap.get(tile, tile) for tile in board), goal)
            shuffled.append(_case(random_board(rng, width), goal))
        yield from shuffled


exercise.part(say("is_solvable.part_odd_usual_goal", "Odd widths, the usual goal"), 1)(
    lambda rng: _cases(rng, (3, 5, 7), any_goal=False)
)
exercise.part(say("is_solvable.part_odd_any_goal", "Odd widths, any goal"), 1)(
    lambda rng: _cases(rng, (3, 5, 7), any_goal=True)
)


@exercise.part(say("is_solvable.part_any_width", "Any width, any goal"), points=2)
def any_width(rng: Random) -> Iterator[Case]:
    yield from (_case(board, usual_goal(4)) for board in permutations(usual_goal(4)))
    yield from _cases(rng, range(2, 8), any_goal=True)


def _inversions(board: Board, blank: bool = False) -> int:
    return sum(a > b for a, b in combinations([tile for tile in board if tile or blank], 2))


def _with_row(board: Board) -> int:
    return _inversions(board) + board.index(0) // isqrt(len(board))


exercise.lookalike(
    say("is_solvable.assumes_the_usual_goal", "Assuming one goal"),
    section="2.9",
    advice=say(
        "is_solvable.assumes_the_usual_goal_advice",
        "It says whether the board can reach the usual goal. The goal that you are given may be "
        "in the other half, so its parity must be calculated too.",
    ),
    model=lambda board, goal: SlidingPuzzle(board).is_solvable(),
)
exercise.lookalike(
    say("is_solvable.counts_the_blank", "Counting the blank"),
    section="2.9",
    advice=say(
        "is_solvable.counts_the_blank_advice",
        "It counts the blank as a tile numbered 0, and then every move changes the parity. Leave "
        "the blank out of the list.",
    ),
    model=lambda board, goal: (_inversions(board, True) - _inversions(goal, True)) % 2 == 0,
)
exercise.lookalike(
    say("is_solvable.inversions_alone", "Inversions alone on an even width"),
    section="2.9",
    advice=say(
        "is_solvable.inversions_alone_advice",
        "Here a vertical move carries a tile past an odd number of others, so it changes the "
        "parity of the inversions. What else does that move change?",
    ),
    model=lambda board, goal: (_inversions(board) - _inversions(goal)) % 2 == 0,
)
exercise.lookalike(
    say("is_solvable.row_on_odd_width", "The blank's row on an odd width"),
    section="2.9",
    advice=say(
        "is_solvable.row_on_odd_width_advice",
        "Here a vertical move keeps the parity of the inversions, so adding the blank's row "
        "breaks the invariant. That term is for even widths only.",
    ),
    model=lambda board, goal: (_with_row(board) - _with_row(goal)) % 2 == 0,
)
