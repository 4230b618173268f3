"""Cases and models shared by the exercises that compute a heuristic from a board and a goal."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from math import isqrt
from random import Random

from course_lib.checks import pictures
from course_lib.checks.boards import GOAL, every_board, heuristic_fault, random_board, walked_back
from course_lib.checks.exercise import Batch, Case, Run, Wrong, same
from course_lib.core import say
from course_lib.puzzles import SlidingPuzzle, linear_conflict, manhattan, misplaced
from course_lib.puzzles.in_place import InPlaceTiles
from course_lib.puzzles.patterns import additive_patterns, pattern_table
from course_lib.puzzles.tile_boards import Board
from course_lib.puzzles.tile_heuristics import sum_over_tiles

Maker = Callable[[SlidingPuzzle], Callable[[Board], int]]

LIBRARY_HEURISTICS: list[Callable[..., object]] = [
    manhattan,
    misplaced,
    linear_conflict,
    sum_over_tiles,
    InPlaceTiles.h,
    pattern_table,
    additive_patterns,
]


def usual_goal(size: int) -> Board:
    """The tiles in order, and the blank last."""
    return (*range(1, size), 0)


def estimate(make: Maker, board: Board, goal: Board) -> int:
    """One of the library's heuristics, as a function of a board and a goal."""
    return _heuristic(make, goal)(board)


@lru_cache(maxsize=256)
def _heuristic(make: Maker, goal: Board) -> Callable[[Board], int]:
    return make(SlidingPuzzle(goal, goal))


def blank_distance(board: Board, goal: Board) -> int:
    """The rows and columns between the blank and its home."""
    return SlidingPuzzle(goal, goal).distance(board.index(0), goal.index(0))


def draw(board: Board, goal: Board) -> pictures.Picture:
    """A board beside its goal."""
    return pictures.tiles([board, goal], [say("heuristic.board", "board"), pictures.GOAL])


def on_every_board(make: Maker) -> Batch:
    """All 181,440 boards. An overestimate is shown before a value that is merely different."""

    def judge(case: Case, run: Run) -> Wrong | None:
        assert case.inputs
        if run.value == case.expect:
            return None
        pairs = enumerate(zip(run.value, case.expect, strict=True))
        wrong = [at for at, (value, expected) in pairs if not same(value, expected)]
        if not wrong:
            return None
        summary = say(
            "ch02.wrong_boards",
            "{function} is wrong on {wrong:,} of the 181,440 boards. This is the simplest.",
            wrong=len(wrong),
        )
        differs = Wrong(summary, picture=draw(case.inputs[wrong[0]], GOAL), at=wrong[0])
        if run.value[wrong[0]] is None:
            return replace(
                differs, summary=say("verdict.returned_none", "{function} returned None.")
            )
        return heuristic_fault(run.value) or differs

    batch = every_board(GOAL, judge=judge, seconds=120)
    batch.expect = tuple(map(_heuristic(make, GOAL), batch.inputs))
    return batch


def with_any_goal(make: Maker, rng: Random, width: int) -> Iterator[Case]:
    """Boards near and far from several goals, the nearest first."""
    size = width * width
    goals = [usual_goal(size), tuple(range(size)), *(random_board(rng, width) for _ in range(4))]
    puzzles = [SlidingPuzzle(goal, goal) for goal in goals]
    for moves in (0, 1, 2, 4, 8, 16, 32, 64):
        for puzzle in puzzles:
            yield board_case(make, walked_back(rng, puzzle, moves), puzzle.goal)
    for goal in goals * 3:
        yield board_case(make, _lines_shuffled(rng, goal), goal)
        yield board_case(make, random_board(rng, width), goal)


def board_case(make: Maker, board: Board, goal: Board) -> Case:
    """One board, with the library's value for it."""
    return Case(board, goal, expect=estimate(make, board, goal), picture=partial(draw, board, goal))


def _lines_shuffled(rng: Random, goal: Board) -> Board:
    """Each tile stays in its row, or each in its column, which makes many conflicts."""
    width, board = isqrt(len(goal)), list(goal)
    by_rows = rng.random() < 0.5
    for i in range(width):
        line = slice(i * width, (i + 1) * width) if by_rows else slice(i, None, width)
        board[line] = rng.sample(board[line], width)
    return tuple(board)
