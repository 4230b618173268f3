"""The knights puzzle in bulk: a table of boards near the goal, met by a search from each start.

This is bidirectional BFS with many starts. The goal's side is shared and kept between calls,
so the more boards are asked about, the larger the table grows and the less each board costs.
"""

from _thread import allocate_lock  # A browser has this, though it has no threads.
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..core import say
from ..puzzles.knights import BLACK, BLANK, GOAL, JUMPS, KnightsPuzzle, read_knights
from ..puzzles.reading import KNIGHTS_LIMIT
from ..search import InputError

BATCH = 16_384
STEP_OVERHEAD = 5_000
"""Growing a side costs about as much as this many boards, however few it holds."""

Codes: TypeAlias = NDArray[np.unsignedinteger[Any]]
"""Boards as bits: 0 to 24 mark the black knights, and those from 32 up say whose search it is."""
Layer: TypeAlias = dict[int, Codes]
"""Boards at one distance, in ascending order, by the square of their blank."""


def knights_distances(boards: Iterable[str], limit: int = KNIGHTS_LIMIT) -> Iterator[int | None]:
    """The fewest moves for each board, or None where that is more than `limit`.

    >>> boards = ["10110 01*11 10111 01001 00000", "01011 110*1 01110 01010 00100"]
    >>> list(knights_distances(boards))
    [7, None]
    """
    for batch in _batches(boards, limit):
        yield from _TABLE.distances(batch, limit)


def solve_knights(boards: Iterable[str], limit: int = KNIGHTS_LIMIT) -> Iterator[list[str] | None]:
    """A shortest path for each board, or None where it has more than `limit` moves.

    >>> next(solve_knights(["11111 01111 00011 00001 0*000"]))
    ['111110111100011000010*000', '111110111100*110000100000']
    """
    for batch in _batches(boards, limit):
        distances = _TABLE.distances(batch, limit)
        paths = [[board] for board in batch]
        # All the paths come down together, so that each step is one question to the table.
        for left in range(max(distance or 0 for distance in distances), 0, -1):
            going = [path for path, far in zip(paths, distances, strict=True) if (far or 0) >= left]
            steps = [(path, child) for path in going for child in _children(path[-1])]
            found = _TABLE.distances([child for _, child in steps], left - 1)
            done = None
            for (path, child), distance in zip(steps, found, strict=True):
                if distance is not None and path is not done:
                    path.append(child)
                    done = path
        for path, distance in zip(paths, distances, strict=True):
            yield None if distance is None else path


def boards_by_distance(radius: int) -> list[int]:
    """How many boards lie 0, 1, ... `radius` moves from the goal.

    >>> boards_by_distance(4)
    [1, 8, 14, 38, 148]
    """
    return [_size(_TABLE.layer(distance)) for distance in range(radius + 1)]


class GoalTable:
    """The layers round the goal, as far out as the questions so far have paid for."""

    def __init__(self) -> None:
        self._layers = [{blank: goal.astype(np.uint32) for blank, goal in _pack([GOAL]).items()}]
        self._searched = 0
        self._lock = allocate_lock()

    def layer(self, distance: int) -> Layer:
        """The boards at exactly this distance."""
        with self._lock:
            while len(self._layers) <= distance:
                before = self._layers[-2] if len(self._layers) > 1 else {}
                self._layers.append(_next_layer(self._layers[-1], before))
                self._searched = 0
        return self._layers[distance]

    def distances(self, boards: list[str], limit: int) -> list[int | None]:
        """The distance of each board that has one within `limit`."""
        found = np.full(len(boards), -1)
        frontier = _pack(boards)
        before: Layer = {}
        forward = backward = 0
        while True:
            frontier = _settle(frontier, self.layer(backward), found, forward + backward)
            if not frontier or forward + backward >= limit:
                return [None if distance < 0 else distance for distance in found.tolist()]
            # The table grows once the searches have spent what its next layer would cost.
            effort = _size(frontier) + STEP_OVERHEAD
            at_rim = backward + 1 == len(self._layers)
            if at_rim and self._searched + effort < _size(self._layers[backward]):
                self._searched += effort
                frontier, before = _next_layer(frontier, before), frontier
                forward += 1
            else:
                backward += 1


def _settle(frontier: Layer, layer: Layer, found: NDArray[np.int_], distance: int) -> Layer:
    """Give `distance` to each search that has met `layer`, and keep the others."""
    met = False
    for blank in frontier.keys() & layer.keys():
        codes = frontier[blank]
        owners = codes[_among(codes.astype(np.uint32), layer[blank])] >> 32
        found[owners] = distance
        met |= owners.size > 0
    if not met:
        return frontier
    unsettled = {blank: codes[found[codes >> 32] < 0] for blank, codes in frontier.items()}
    return {blank: codes for blank, codes in unsettled.items() if codes.size}


def _next_layer(layer: Layer, before: Layer) -> Layer:
    """One move further out. A jump changes the blank's colour, so only `before` can recur."""
    grown: Layer = {}
    for blank, squares in enumerate(JUMPS):
        parts = [_jump(layer[square], blank, square) for square in squares if square in layer]
        if parts:
            codes = np.sort(np.concatenate(parts))
            codes = codes[np.concatenate([[True], codes[1:] != codes[:-1]])]
            if blank in before:
                codes = codes[~_among(codes, before[blank])]
            if codes.size:
                grown[blank] = codes
    return grown


def _jump(codes: Codes, origin: int, target: int) -> Codes:
    return codes ^ (codes >> origin & 1) * (1 << origin | 1 << target)


def _among(codes: Codes, ascending: Codes) -> NDArray[np.bool_]:
    return np.equal(ascending.take(ascending.searchsorted(codes), mode="clip"), codes)


def _size(layer: Layer) -> int:
    return sum(map(len, layer.values()))


def _pack(boards: list[str]) -> Layer:
    squares = np.frombuffer("".join(boards).encode(), np.uint8).reshape(-1, 25)
    blacks = np.packbits(squares == ord(BLACK), axis=1, bitorder="little").view("<u4")[:, 0]
    codes = np.arange(len(boards), dtype=np.uint64) << 32 | blacks
    blanks = (squares == ord(BLANK)).argmax(axis=1)
    return {blank: codes[blanks == blank] for blank in set(blanks.tolist())}


def _children(board: str) -> list[str]:
    return [child for child, _ in _RULES.successors(board)]


def _batches(boards: Iterable[str], limit: int) -> Iterator[list[str]]:
    if isinstance(boards, str):
        raise InputError(
            say("solvers.one_board", "Pass a list of boards; for a single board, write `[board]`.")
        )
    if limit < 0:
        raise InputError(
            say(
                "solvers.negative_limit",
                "The limit is a number of moves, 0 or more, not {limit}.",
                limit=limit,
            )
        )
    checked = map(read_knights, boards)
    while batch := list(islice(checked, BATCH)):
        yield batch


_RULES = KnightsPuzzle(GOAL)
_TABLE = GoalTable()
