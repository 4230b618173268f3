"""The true distance of every solvable 8-puzzle board, and where a heuristic disagrees with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..core import say

Board = tuple[int, ...]
Ints = NDArray[np.int64]
_T = TypeVar("_T", bound=np.generic)

USUAL_GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)
# A heuristic that adds up fractions may land a rounding error above an exact bound.
ROUNDING = 1e-9

# A board is packed four bits a square, first square highest, so codes sort as boards do.
_SHIFT = 4 * np.arange(8, -1, -1, dtype=np.int64)
# Where the blank goes from each square: up, down, left, right. At an edge it stays put.
_TARGET = np.array(
    [[s - 3 * (s >= 3), s + 3 * (s < 6), s - (s % 3 > 0), s + (s % 3 < 2)] for s in range(9)]
)


@dataclass(frozen=True, eq=False)
class DistanceTable:
    """The 181,440 boards that can reach one goal: nearest first, then in ascending order.

    >>> table = distance_table()
    >>> table.distance_of[(1, 2, 3, 4, 0, 5, 7, 8, 6)]
    2
    >>> table.boards[-1], int(table.distances[-1])
    ((8, 6, 7, 2, 5, 4, 3, 0, 1), 31)
    """

    goal: Board
    distances: Ints
    _codes: Ints
    _blanks: Ints

    @cached_property
    def tiles(self) -> NDArray[np.uint8]:
        """One row of nine tiles for each board."""
        return _frozen(((self._codes[:, None] >> _SHIFT) & 15).astype(np.uint8))

    @cached_property
    def boards(self) -> tuple[Board, ...]:
        """The boards as tuples, in the order of `distances`."""
        return tuple(zip(*self.tiles.T.tolist(), strict=True))

    @cached_property
    def distance_of(self) -> dict[Board, int]:
        """The fewest moves from each board. An unsolvable board is absent."""
        return dict(zip(self.boards, self.distances.tolist(), strict=True))

    @cached_property
    def neighbours(self) -> Ints:
        """For each board, the index of the board after each move, or its own at an edge."""
        order = np.argsort(self._codes)
        moved, _ = _moves(self._codes[order], self._blanks[order])
        found = np.empty_like(moved)
        found[order] = order[np.searchsorted(self._codes[order], moved.T).T]
        return _frozen(found)

    def overestimates(self, values: ArrayLike) -> Ints:
        """The indices of the boards whose value exceeds their true distance, nearest first."""
        return np.flatnonzero(np.asarray(values) > self.distances + ROUNDING)

    def inconsistencies(self, values: ArrayLike) -> Ints:
        """Rows (board, neighbour) of indices where one move lowers the value by more than 1."""
        h = np.asarray(values, dtype=float)
        boards, moves = np.nonzero(h[:, None] > h[self.neighbours] + 1 + ROUNDING)
        return np.column_stack([boards, self.neighbours[boards, moves]])

    def shortest_path(self, index: int) -> list[Board]:
        """A shortest path from the board at `index` to the goal."""
        path = [index]
        while path[-1]:
            path.append(self.neighbours[path[-1]].min())  # nearer boards come earlier
        return [tuple(row) for row in self.tiles[path].tolist()]


def distance_table(goal: Sequence[int] = USUAL_GOAL) -> DistanceTable:
    """Sweep outwards from `goal`, nine numbers with 0 for the blank. Recent tables are kept."""
    if len(goal) != 9 or set(goal) != set(range(9)):
        raise ValueError(
            say(
                "solvers.eight_puzzle_goal",
                "An 8-puzzle goal holds each of the numbers 0 to 8 once, not {goal}.",
                goal=repr(goal),
            )
        )
    return _sweep(tuple(map(int, goal)))


@lru_cache(maxsize=3)
def _sweep(goal: Board) -> DistanceTable:
    layer, blanks = np.array([(np.array(goal) << _SHIFT).sum()]), np.array([goal.index(0)])
    layers: list[tuple[Ints, Ints]] = []
    while layer.size:
        layers.append((layer, blanks))
        moved, targets = _moves(layer, blanks)
        legal = targets != blanks[:, None]
        reached, first = np.unique(moved[legal], return_index=True)
        # Every move changes the distance by exactly 1, so only the layer before can recur.
        new = ~np.isin(reached, layers[max(len(layers) - 2, 0)][0], assume_unique=True)
        layer, blanks = reached[new], targets[legal][first][new]
    codes, all_blanks = map(np.concatenate, zip(*layers, strict=True))
    distances = np.repeat(np.arange(len(layers)), [len(layer) for layer, _ in layers])
    return DistanceTable(goal, _frozen(distances), codes, all_blanks)


def _moves(codes: Ints, blanks: Ints) -> tuple[Ints, Ints]:
    """The packed boards after each of the four moves, and where their blanks are."""
    targets = _TARGET[blanks]
    tile = (codes[:, None] >> _SHIFT[targets]) & 15
    return codes[:, None] - (tile << _SHIFT[targets]) + (tile << _SHIFT[blanks, None]), targets


def _frozen(array: NDArray[_T]) -> NDArray[_T]:
    """Tables are shared between callers, so none may change one."""
    array.flags.writeable = False
    return array
