"""Sliding-puzzle boards for cases, and the test of a heuristic on every 8-puzzle board."""

from collections.abc import Sequence
from fractions import Fraction
from math import inf
from random import Random
from typing import Any

from ..core import Text, say, say_count
from ..puzzles.tile_boards import Board
from ..solvers.eight_puzzle import USUAL_GOAL as GOAL
from ..solvers.eight_puzzle import distance_table
from ..worker.plain import brief
from . import pictures
from .exercise import Batch, Wrong
from .pictures import numeral

__all__ = [
    "GOAL",
    "boards_at",
    "eight_puzzle",
    "every_board",
    "heuristic_fault",
    "random_board",
    "walked_back",
]


def eight_puzzle(goal: Board = GOAL) -> dict[Board, int]:
    """The distance of each of the 181,440 boards that can reach `goal`, nearest first."""
    return distance_table(goal).distance_of


def boards_at(rng: Random, distance: int, count: int, goal: Board = GOAL) -> list[Board]:
    """Up to `count` different 8-puzzle boards that need exactly `distance` moves."""
    table = distance_table(goal)
    layer = range(*table.distances.searchsorted([distance, distance + 1]))
    chosen = rng.sample(layer, min(count, len(layer)))
    return [tuple(row) for row in table.tiles[chosen].tolist()]


def walked_back(rng: Random, problem: Any, moves: int) -> Any:
    """A state at most `moves` from the goal, by a random walk that does not turn straight back."""
    before = state = problem.goal
    for _ in range(moves):
        options = [other for other, _ in problem.predecessors(state) if other != before]
        before, state = state, rng.choice(options or [before])
    return state


def random_board(rng: Random, width: int) -> Board:
    """Any arrangement of a square board, solvable or not."""
    return tuple(rng.sample(range(width * width), width * width))


def every_board(*args: Any, goal: Board = GOAL, **keywords: Any) -> Batch:
    """A batch over every board that can reach `goal`, judged admissible unless given a judge."""
    keywords.setdefault("judge", lambda case, run: heuristic_fault(run.value, goal))
    return Batch(distance_table(goal).boards, *args, **keywords)


def heuristic_fault(
    values: Sequence[Any], goal: Board = GOAL, consistent: bool = False
) -> Wrong | None:
    """The simplest board on which these values of h are too high or, if asked, inconsistent."""
    table = distance_table(goal)

    def on_board(at: int, summary: Text, expected: Text) -> Wrong:
        drawn = pictures.tiles(
            [table.boards[at], goal], [say("heuristic.board", "board"), pictures.GOAL]
        )
        return Wrong(summary, expected, brief(values[at]), drawn, at)

    for at, value in enumerate(values):
        if not (isinstance(value, int | float | Fraction) and 0 <= value <= inf):
            summary = say(
                "heuristic.negative", "{function} should give a number that is not negative."
            )
            return on_board(at, summary, say("heuristic.zero_or_more", "0 or more"))
    if len(too_high := table.overestimates(values)):
        at = int(too_high[0])
        distance = int(table.distances[at])
        summary = say_count(
            "heuristic.overestimates",
            "{function} overestimates on {boards:,} of the 181,440 boards. "
            "The simplest needs {count} move, and is given {h}.",
            "{function} overestimates on {boards:,} of the 181,440 boards. "
            "The simplest needs {count} moves, and is given {h}.",
            distance,
            boards=len(too_high),
            h=brief(values[at]),
        )
        return on_board(at, summary, say("heuristic.at_most", "at most {most}", most=distance))
    if consistent and len(drops := table.inconsistencies(values)):
        at, after = map(int, drops[0])
        high, low = numeral(values[at]), numeral(values[after])
        drawn = pictures.tiles(
            [table.boards[at], table.boards[after], goal],
            [
                f"h = {high}",
                say("heuristic.one_move_later", "one move later, h = {h}", h=low),
                pictures.GOAL,
            ],
        )
        summary = say(
            "heuristic.inconsistent",
            "{function} is not consistent: one move takes it from {high} down to {low}.",
            high=high,
            low=low,
        )
        return Wrong(summary, say("heuristic.drop_of_one", "a drop of at most 1"), "", drawn, at)
    return None
