"""Additive heuristics as look-up tables: 6-6-3 pattern databases, and Manhattan distance."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Literal, NamedTuple, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from ..core import say
from ..puzzles import Board, SlidingPuzzle
from ..search import InputError
from .cache import cached, table_file
from .progress import progress

HeuristicName: TypeAlias = Literal["reflected", "patterns", "manhattan"]

PARTITION = ((1, 4, 5, 8, 9, 12), (2, 3, 6, 7, 10, 11), (13, 14, 15))
"""The home squares of each pattern when the goal's blank is on square 0."""
TABLE_VERSION = 1
BLANK_SQUARES = (0, 1, 4, 5)
"""Of the square's eight symmetries, exactly two take any goal's blank to one of these."""


class Pattern(NamedTuple):
    """Home squares, and a square that the blank can reach in the goal without moving them."""

    squares: tuple[int, ...]
    blank: int

    @property
    def name(self) -> str:
        return f"pattern-{'-'.join(map(str, self.squares))}-blank-{self.blank}"


@dataclass(frozen=True, eq=False)
class Tables:
    """One or two views of a board. Each adds up one entry for each of its groups of tiles.

    A group's entry is `table[starts[group] + the place[view, tile, square] of its tiles]`.
    """

    table: NDArray[np.uint8]
    starts: NDArray[np.int64]
    group: NDArray[np.int64]
    """For each view and tile, the group that the tile is in."""
    place: NDArray[np.int64]

    def look_up(self, board: NDArray[np.int64]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """Where each group's entry is for `board`, and the sum of each view."""
        entries = self.starts.copy()
        np.add.at(entries, self.group[:, board], self.place[:, board, np.arange(len(board))])
        return entries, self.table[entries].reshape(len(self.group), -1).sum(axis=1, dtype=np.int64)


def pattern_heuristic(
    problem: SlidingPuzzle, heuristic: HeuristicName = "reflected"
) -> Callable[[Board], int]:
    """The compiled search's heuristic as a plain function, for the readable searches."""
    tables = tables_for(problem, heuristic)
    table, starts = tables.table.data, tables.starts.tolist()
    # One wide number holds every group's index, so a board costs one sum and a few look-ups.
    shifted = tables.place.astype(object) << (32 * tables.group[:, :, None]).astype(object)
    by_square = shifted.sum(axis=0).T.tolist()
    views = np.arange(len(starts)).reshape(len(tables.group), -1).tolist()
    fields = [[(starts[group], 32 * group) for group in view] for view in views]

    def h(board: Board) -> int:
        packed = sum(map(list.__getitem__, by_square, board))
        return max(
            [
                sum([table[start + (packed >> shift & 0xFFFFFFFF)] for start, shift in view])
                for view in fields
            ]
        )

    return h


def tables_for(problem: SlidingPuzzle, heuristic: HeuristicName) -> Tables:
    """The tables for this problem's goal, loaded or built if need be."""
    if not isinstance(problem, SlidingPuzzle):
        raise InputError(
            say(
                "solvers.tables_need_puzzle",
                "These tables are for a `SlidingPuzzle`, not a `{kind}`.",
                kind=type(problem).__name__,
            )
        )
    if heuristic not in get_args(HeuristicName):
        raise InputError(
            say(
                "solvers.unknown_heuristic",
                "`heuristic` is one of `{names}`, not `{value}`.",
                names=str(get_args(HeuristicName)),
                value=repr(heuristic),
            )
        )
    if heuristic == "manhattan":
        return _manhattan_tables(problem.goal, problem.width)
    if (problem.height, problem.width) != (4, 4):
        raise InputError(
            say(
                "solvers.not_4x4",
                "The pattern databases are for 4×4 boards, not {height}×{width}. Use "
                '`heuristic="manhattan"`.',
                height=problem.height,
                width=problem.width,
            )
        )
    return _pattern_tables(problem.goal, views=2 if heuristic == "reflected" else 1)


@lru_cache(maxsize=4)
def _manhattan_tables(goal: Board, width: int) -> Tables:
    """Manhattan distance is the additive database whose patterns are single tiles."""
    problem, size = SlidingPuzzle(goal, goal, width), len(goal)
    if problem.distance(0, size - 1) > 255:
        raise InputError(
            say(
                "solvers.too_wide",
                "The compiled search takes boards of up to 257 rows plus columns.",
            )
        )
    squares = np.arange(size, dtype=np.int64)
    homes = np.argsort(goal).tolist()
    rows = [[problem.distance(square, home) for square in range(size)] for home in homes]
    table = np.array(rows, np.uint8)
    table[0] = 0
    return Tables(table.ravel(), squares * size, squares[None], np.tile(squares, (1, size, 1)))


@lru_cache(maxsize=2)
def _pattern_tables(goal: Board, views: int) -> Tables:
    blank = goal.index(0)
    symmetries = [turned for turned in _symmetries() if turned[blank] in BLANK_SQUARES]
    patterns = [pattern for turned in symmetries for pattern in _partition(int(turned[blank]))]
    table, starts = _joined(tuple(sorted(set(patterns))))
    group, place = np.zeros((views, 16), np.int64), np.zeros((views, 16, 16), np.int64)
    patterns = patterns[: views * len(PARTITION)]
    for number, pattern in enumerate(patterns):
        view = number // len(PARTITION)
        turned = symmetries[view]
        for slot, home in enumerate(pattern.squares):
            tile = goal[turned.tolist().index(home)]
            group[view, tile], place[view, tile] = number, turned << 4 * slot
    return Tables(table, np.array([starts[pattern] for pattern in patterns]), group, place)


def _symmetries() -> list[NDArray[np.int64]]:
    """Where each square goes under each turn and reflection of the board."""
    grid = np.arange(16, dtype=np.int64).reshape(4, 4)
    return [np.rot90(side, turns).ravel() for side in (grid, grid.T) for turns in range(4)]


def _partition(blank: int) -> list[Pattern]:
    """The first pattern trades the blank's square for square 0; the others serve every goal."""
    first, *others = PARTITION
    squares = tuple(sorted({0, *first} - {blank}))
    return [Pattern(squares, blank), *(Pattern(other, 0) for other in others)]


@lru_cache(maxsize=3)
def _joined(patterns: tuple[Pattern, ...]) -> tuple[NDArray[np.uint8], dict[Pattern, int]]:
    """The patterns' tables end to end, and where each starts."""
    first_use = not all(os.access(table_file(pattern.name), os.R_OK) for pattern in patterns)
    with ThreadPoolExecutor(2) as pool:  # Each build in progress holds about 80 MB.
        loading: Iterable[bytes] = pool.map(_table, patterns)
        if first_use:
            loading = progress(
                loading,
                say("solvers.building", "Building pattern databases"),
                len(patterns),
                delay=0,
            )
        parts = [np.frombuffer(table, np.uint8) for table in loading]
    starts = np.cumsum([0, *map(len, parts[:-1])]).tolist()
    return np.concatenate(parts), dict(zip(patterns, starts, strict=True))


def _table(pattern: Pattern) -> bytes:
    return cached(pattern.name, TABLE_VERSION, partial(_build, pattern))


def _build(pattern: Pattern) -> bytes:
    from .pattern_building import build_table  # Stored tables need no compiler.

    return build_table(*pattern)
