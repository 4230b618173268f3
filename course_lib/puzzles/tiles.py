"""Sliding puzzles of any size and goal."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from operator import itemgetter
from typing import Any

from ..core import say
from ..search import InputError, Picture
from .tile_boards import THE_GOAL, Board, BoardLike, checked_tiles, read_rows, row_length


class SlidingPuzzle:
    """Numbered tiles and one blank, 0. A state is a tuple of the tiles, row by row.

    The board is square unless it is given as rows or with a `width`.

    >>> problem = SlidingPuzzle("123405786")
    >>> problem.goal
    (1, 2, 3, 4, 5, 6, 7, 8, 0)
    >>> next(problem.successors(problem.start))
    ((1, 0, 3, 4, 2, 5, 7, 8, 6), 1)
    """

    unit_costs = True

    def __init__(
        self, board: BoardLike, goal: BoardLike | None = None, width: int | None = None
    ) -> None:
        rows = read_rows(board)
        goal_rows = [] if goal is None else read_rows(goal)
        self.start = checked_tiles(rows)
        size = len(self.start)
        self.goal = (*range(1, size), 0) if goal is None else checked_tiles(goal_rows, THE_GOAL)
        if len(self.goal) != size:
            raise InputError(
                say(
                    "tiles.goal_size",
                    "The board has {board} squares, but the goal has {goal}.",
                    board=size,
                    goal=len(self.goal),
                )
            )
        self.width = row_length(size, width, rows, goal_rows)
        self.height = size // self.width
        self._slides = _slides_for(self.height, self.width)

    def is_goal(self, state: Board) -> bool:
        return state == self.goal

    def successors(self, state: Board) -> Iterator[tuple[Board, int]]:
        """Move the blank up, down, left and right."""
        for slide in self._slides[state.index(0)]:
            yield slide(state), 1

    predecessors = successors

    def is_solvable(self) -> bool:
        """Each move is one swap and one step of the blank, so the two parities must agree."""
        if min(self.width, self.height) == 1:  # In a single line, no tile can pass another.
            return list(filter(None, self.start)) == list(filter(None, self.goal))
        steps = self.distance(self.start.index(0), self.goal.index(0))
        return _swaps(self.start, self.goal) % 2 == steps % 2

    def distance(self, square: int, other: int) -> int:
        """Rows plus columns between two squares."""
        width = self.width
        return abs(square // width - other // width) + abs(square % width - other % width)

    def picture(self, state: Board) -> Picture:
        labels = [str(tile or "") for tile in state]
        return [labels[first : first + self.width] for first in range(0, len(state), self.width)]

    def __repr__(self) -> str:
        return f"SlidingPuzzle({self.start}, goal={self.goal}, width={self.width})"


def _swaps(board: Board, goal: Board) -> int:
    """How many swaps of any two squares turn `board` into `goal`."""
    home = {tile: square for square, tile in enumerate(goal)}
    bound_for, swaps = [home[tile] for tile in board], 0
    for square in range(len(board)):
        while (target := bound_for[square]) != square:
            bound_for[square], bound_for[target] = bound_for[target], target
            swaps += 1
    return swaps


def neighbours(height: int, width: int, square: int) -> list[int]:
    """The squares above, below, left and right of `square` that are on the board."""
    row, column = divmod(square, width)
    steps = ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1))
    return [r * width + c for r, c in steps if 0 <= r < height and 0 <= c < width]


class _Slides(dict[int, list[Callable[[Board], Board]]]):
    """By the blank's square, one function for each move, which builds the next board in a step."""

    def __init__(self, height: int, width: int) -> None:
        self.height, self.width = height, width

    def __missing__(self, blank: int) -> list[Callable[[Board], Board]]:
        slides: list[Callable[[Board], Board]] = []
        for square in neighbours(self.height, self.width, blank):
            order = list(range(self.height * self.width))
            order[blank], order[square] = square, blank
            slides.append(itemgetter(*order))
        return self.setdefault(blank, slides)

    def __reduce__(self) -> tuple[Any, ...]:
        return _slides_for, (self.height, self.width)  # A cache need not travel with its puzzle.


@lru_cache(maxsize=8)
def _slides_for(height: int, width: int) -> _Slides:
    return _Slides(height, width)
