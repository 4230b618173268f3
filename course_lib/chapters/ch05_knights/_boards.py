"""Knights boards for cases, and the test of a bound against known distances."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import islice
from random import Random
from typing import Any

from course_lib.checks import pictures
from course_lib.checks.exercise import Wrong
from course_lib.core import say, say_count
from course_lib.puzzles.knights import GOAL, KnightsPuzzle, misplaced_knights
from course_lib.search import layers
from course_lib.solvers.knights import knights_distances
from course_lib.worker.plain import brief

RULES = KnightsPuzzle(GOAL)
misplaced = misplaced_knights(RULES)
BOARD_AND_GOAL = [say("caption.board", "board"), pictures.GOAL]


def within(moves: int, goal: str = GOAL) -> dict[str, int]:
    """The distance of every board at most `moves` from `goal`, nearest first."""
    rings = islice(layers(KnightsPuzzle(goal)), moves + 1)
    return {board: distance for distance, ring in enumerate(rings) for board in ring}


def spoilt(rng: Random, moves: int) -> str:
    """The end of a walk from the goal that misplaces all it can, which keeps IDA*'s work small."""
    before = board = GOAL
    for _ in range(moves):
        options = [child for child, _ in RULES.successors(board) if child != before]
        rng.shuffle(options)
        before, board = board, max(options, key=misplaced)
    return board


def with_distances(boards: Iterable[str], limit: int) -> dict[str, int]:
    """The distance of each of these boards that has one within `limit`, nearest first."""
    distinct = list(dict.fromkeys(boards))
    pairs = zip(knights_distances(distinct, limit), distinct, strict=True)
    found = sorted((moves, board) for moves, board in pairs if moves is not None)
    return {board: moves for moves, board in found}


def drawn(board: str, goal: str = GOAL) -> pictures.Picture:
    return pictures.states(RULES, [board, goal], BOARD_AND_GOAL)


def overestimate(
    distances: dict[str, int], values: Sequence[Any], goal: str = GOAL
) -> Wrong | None:
    """The first board whose value is not a number, or is more than its distance."""
    for at, ((board, distance), value) in enumerate(zip(distances.items(), values, strict=True)):
        if not isinstance(value, int | float | Fraction) or value != value:
            summary = say("knights_bound.not_a_number", "{function} should return a number.")
            expected = say("knights_bound.a_number", "a number")
            return Wrong(summary, expected, None, drawn(board, goal), at)
        if value > distance:
            summary = say_count(
                "knights_bound.overestimates",
                "{function} overestimates: it gives {value} for a board that needs {count} move.",
                "{function} overestimates: it gives {value} for a board that needs {count} moves.",
                distance,
                value=brief(value),
            )
            expected = say("knights_bound.at_most", "at most {distance}", distance=distance)
            return Wrong(summary, expected, None, drawn(board, goal), at)
    return None


def wrapping_jumps(square: int, height: int, width: int) -> list[int]:
    """The usual mistake: fixed offsets, with only the top and bottom edges guarded."""
    return [target for target in unchecked_jumps(square, width) if 0 <= target < height * width]


def unchecked_jumps(square: int, width: int) -> list[int]:
    return [square + down * width + right for down, right in STEPS]


def legal_jumps(square: int, height: int, width: int) -> list[int]:
    row, column = divmod(square, width)
    landings = ((row + down, column + right) for down, right in STEPS)
    return [r * width + c for r, c in landings if 0 <= r < height and 0 <= c < width]


STEPS = [(down, right) for down in range(-2, 3) for right in range(-2, 3) if abs(down * right) == 2]
WRAPPING: dict[str, Any] = {
    "title": say("knight_jumps.wrapping", "Jumps that wrap round the edge"),
    "section": "5.2",
    "advice": say(
        "knight_jumps.wrapping_advice",
        "Some of your jumps leave by one side of the board and come back on the other. A square's "
        "number can be in range when its column is not.",
    ),
}
