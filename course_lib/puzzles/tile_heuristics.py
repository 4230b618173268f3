"""Three admissible heuristics for sliding puzzles, from weakest to strongest."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from functools import lru_cache
from operator import getitem

from ..core import say
from ..search import InputError
from .tile_boards import Board
from .tiles import SlidingPuzzle


def misplaced(problem: SlidingPuzzle) -> Callable[[Board], int]:
    """Count the tiles that are not at home. The blank is not a tile.

    >>> problem = SlidingPuzzle("123405786")
    >>> misplaced(problem)(problem.start)
    2
    """
    return sum_over_tiles(problem, lambda square, home: int(square != home))


def manhattan(problem: SlidingPuzzle) -> Callable[[Board], int]:
    """Add up the rows and columns between each tile and its home.

    >>> problem = SlidingPuzzle("845201376", goal="123804765")
    >>> manhattan(problem)(problem.start)
    16
    """
    return sum_over_tiles(problem, lambda square, home: problem.distance(square, home))


def linear_conflict(problem: SlidingPuzzle) -> Callable[[Board], int]:
    """Manhattan distance, plus 2 for each tile that must leave its line to let others pass.

    >>> problem = SlidingPuzzle("312456780")
    >>> manhattan(problem)(problem.start), linear_conflict(problem)(problem.start)
    (4, 6)
    """
    distance = manhattan(problem)
    width, goal = problem.width, problem.goal
    rows = [slice(first, first + width) for first in range(0, len(goal), width)]
    columns = [slice(first, None, width) for first in range(width)]
    lines = [(line, goal[line]) for line in rows + columns]

    def h(board: Board) -> int:
        leaving = sum([_must_leave(board[line], wanted) for line, wanted in lines])
        return distance(board) + 2 * leaving

    return h


def sum_over_tiles(
    problem: SlidingPuzzle, cost: Callable[[int, int], int]
) -> Callable[[Board], int]:
    """A heuristic that adds `cost(square, home)` over the tiles, read from a table made once."""
    if not hasattr(problem, "distance"):
        raise InputError(
            say(
                "tiles.heuristic_needs_puzzle",
                "This heuristic is made from a `SlidingPuzzle`, not a `{kind}`: write `h = "
                "manhattan(problem)`, and then `h(board)`.",
                kind=type(problem).__name__,
            )
        )
    squares = range(len(problem.goal))
    homes = sorted(squares, key=problem.goal.__getitem__)[1:]
    table = [[0, *(cost(square, home) for home in homes)] for square in squares]

    def h(board: Board) -> int:
        return sum(map(getitem, table, board))

    return h


@lru_cache(maxsize=1 << 18)
def _must_leave(line: Board, wanted: Board) -> int:
    """Of the tiles whose home is in this line, how many cannot stay in it."""
    homes = [wanted.index(tile) for tile in line if tile and tile in wanted]
    return len(homes) - _longest_increasing(homes)


def _longest_increasing(numbers: Iterable[int]) -> int:
    lowest_ends: list[int] = []
    for number in numbers:
        place = bisect_left(lowest_ends, number)
        lowest_ends[place : place + 1] = [number]
    return len(lowest_ends)
