"""Sliding puzzles in bulk, each by the cheapest tool that can solve it.

The readable `ida_star` goes first, since it costs nothing to load. Once a job has used up a
small allowance of nodes, a table of every board takes over at 3×3, and the compiled search above.
"""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from copy import copy
from functools import cached_property
from math import inf
from threading import Event
from typing import TypeAlias

from ..core import say, sentences
from ..puzzles import Board, SlidingPuzzle, linear_conflict
from ..puzzles.reading import LARGEST_SIDE
from ..puzzles.tile_boards import BoardLike
from ..search import Heuristic, InputError, Limits, SearchLimit, ida_star
from .jit import HAS_NUMBA, NO_NUMBA

Path: TypeAlias = list[Board] | None

ALLOWANCE = 100_000
"""Nodes for the readable search, in one job: about as long as numba takes to load."""
ALLOWANCE_3X3 = 40_000
MANY_3X3 = 40
HARD_4X4 = 36
"""A 4×4 board with this estimate or more is seldom solved within the allowance."""
LARGE_BOARD_NODES = 300_000_000
"""Other sizes have no pattern databases, so a well shuffled board is out of reach."""
UNCOMPILED_NODES = 5_000_000
"""For each board, where there is no numba and the readable search is all that we have."""
LOOK_AHEAD = 256


def solve_tiles(boards: Iterable[BoardLike], goal: BoardLike | None = None) -> Iterator[Path]:
    """A shortest path for each board, in order, or None where the goal cannot be reached.

    >>> list(solve_tiles(["1203", "2130"]))
    [[(1, 2, 0, 3), (1, 2, 3, 0)], None]
    """
    return _paths(_sort_out(boards, goal))


def tiles_distances(
    boards: Iterable[BoardLike], goal: BoardLike | None = None
) -> Iterator[int | None]:
    """The fewest moves for each board, in order, or None where the goal cannot be reached.

    >>> list(tiles_distances(["283104765", "845201376"], goal="123804765"))
    [4, 18]
    """
    work = _sort_out(boards, goal)
    tabled = [shape.is_3x3 and shape.boards >= MANY_3X3 for shape, _ in work]
    paths = _paths(item for item, in_table in zip(work, tabled, strict=True) if not in_table)
    for (shape, board), in_table in zip(work, tabled, strict=True):
        if in_table:
            yield shape.distance_of.get(board)
        else:
            path = next(paths)
            yield len(path) - 1 if path else None


class _Shape:
    """What the boards of one size in one job have in common."""

    def __init__(self, example: SlidingPuzzle) -> None:
        size = example.height, example.width
        if max(size) > LARGEST_SIDE:
            raise InputError(
                say(
                    "solvers.too_large",
                    "The board is {height}×{width}; the limit is {most}×{most}.",
                    height=size[0],
                    width=size[1],
                    most=LARGEST_SIDE,
                )
            )
        self.example, self.boards = example, 0
        self.is_3x3, self.is_4x4 = size == (3, 3), size == (4, 4)
        self._allowance: float = ALLOWANCE_3X3 if self.is_3x3 else ALLOWANCE
        if len(example.goal) <= 6:
            self._allowance = inf
        elif self.is_4x4 and f"{__package__}.compiled" in sys.modules:
            self._allowance = 0

    def solve(self, board: Board, pool: ThreadPoolExecutor, cancel: Event) -> Path | Future[Path]:
        problem = copy(self.example)
        problem.start = board
        if not problem.is_solvable():
            return None
        if self._allowance > 0 and not (self.is_4x4 and self._h(board) >= HARD_4X4):
            # No board may take far more than its share: a long job will need the big tool anyway.
            limits = Limits(visited=self._allowance * min(1, 10 / self.boards))
            try:
                result = ida_star(problem, self._h, prune="parent", limits=limits)
            except SearchLimit:
                pass
            else:
                self._allowance -= result.stats.visited
                self.boards -= 1
                return result.path
        self._allowance = 0
        if self.is_3x3:
            return self._descend(board)
        if not HAS_NUMBA:
            return self._uncompiled(problem)
        return pool.submit(self._compiled, problem, cancel)

    @cached_property
    def distance_of(self) -> dict[Board, int]:
        from .eight_puzzle import distance_table

        return distance_table(self.example.goal).distance_of

    @cached_property
    def _h(self) -> Heuristic[Board]:
        return linear_conflict(self.example)

    def _descend(self, board: Board) -> Path:
        path, distance_of = [board], self.distance_of
        for left in reversed(range(distance_of[board])):
            moves = self.example.successors(path[-1])
            path.append(next(child for child, _ in moves if distance_of[child] == left))
        return path

    def _uncompiled(self, problem: SlidingPuzzle) -> Path:
        limits = Limits(visited=UNCOMPILED_NODES)
        try:
            return ida_star(problem, self._h, prune="parent", limits=limits).path
        except SearchLimit as stop:
            cause = say(
                "solvers.uncompiled_limit",
                "The search in plain Python stopped at {nodes:,} nodes.",
                nodes=UNCOMPILED_NODES,
            )
            raise SearchLimit(sentences(cause, NO_NUMBA), stop.stats) from None

    @cached_property
    def _compiled(self) -> Callable[[SlidingPuzzle, Event], Path]:
        """Load the kernel and its tables here, once, before any thread asks for them."""
        from .patterns import HeuristicName, tables_for

        heuristic: HeuristicName = "reflected" if self.is_4x4 else "manhattan"
        limits = Limits(visited=inf if self.is_4x4 else LARGE_BOARD_NODES)
        tables_for(self.example, heuristic)
        from .compiled import compiled_ida_star

        def search(problem: SlidingPuzzle, cancel: Event) -> Path:
            try:
                return compiled_ida_star(problem, heuristic, limits=limits, cancel=cancel).path
            except SearchLimit as stop:
                raise SearchLimit(
                    say(
                        "solvers.too_far",
                        "This {height}×{width} board is too far from the goal: the search stopped "
                        "at its limit of {nodes:,} nodes. Every square board up to 4×4 can be "
                        "solved, but other sizes only if lightly shuffled.",
                        height=problem.height,
                        width=problem.width,
                        nodes=LARGE_BOARD_NODES,
                    ),
                    stop.stats,
                ) from None

        return search


def _sort_out(boards: Iterable[BoardLike], goal: BoardLike | None) -> list[tuple[_Shape, Board]]:
    """Check every board before any is solved, and pair it with its shape."""
    if isinstance(boards, str):
        raise InputError(
            say("solvers.one_board", "Pass a list of boards; for a single board, write `[board]`.")
        )
    shapes: dict[tuple[int, int], _Shape] = {}
    like_last: tuple[_Shape, list[int]] | None = None
    work = []
    for board in boards:
        flat = _as_flat(board)
        # A reordering of the last flat board is as sound as that was, and needs no reading.
        if like_last and sorted(flat) == like_last[1]:
            shape, start = like_last[0], flat
        else:
            problem = SlidingPuzzle(board, goal)
            size, start = (problem.height, problem.width), problem.start
            shape = shapes[size] = shapes.get(size) or _Shape(problem)
            like_last = (shape, sorted(flat)) if flat else None
        shape.boards += 1
        work.append((shape, start))
    return work


def _as_flat(board: BoardLike) -> Board:
    return board if isinstance(board, tuple) and set(map(type, board)) == {int} else ()


def _paths(work: Iterable[tuple[_Shape, Board]]) -> Iterator[Path]:
    """Give the answers in order, while the compiled searches run ahead on every core."""
    waiting: deque[Path | Future[Path]] = deque()
    cancel = Event()
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        for shape, board in work:
            waiting.append(shape.solve(board, pool, cancel))
            while waiting and (len(waiting) > LOOK_AHEAD or _is_ready(waiting[0])):
                yield _wait_for(waiting.popleft())
        yield from map(_wait_for, waiting)
    finally:
        cancel.set()
        pool.shutdown(cancel_futures=True)


def _is_ready(answer: Path | Future[Path]) -> bool:
    return not isinstance(answer, Future) or answer.done()


def _wait_for(answer: Path | Future[Path]) -> Path:
    while isinstance(answer, Future):
        try:
            return answer.result(timeout=0.2)  # On Windows, Ctrl+C cannot break an endless wait.
        except TimeoutError:
            continue
    return answer
