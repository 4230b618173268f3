"""Pattern databases for sliding puzzles, written to be read. `solvers` builds the large ones."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from math import inf, perm
from typing import TypeAlias

from ..core import say
from ..search import Heuristic, InputError, Picture, layers
from .tile_boards import Board
from .tiles import SlidingPuzzle, neighbours

Squares: TypeAlias = tuple[int, ...]

MAX_ENTRIES = 1_000_000


class PatternPuzzle:
    """A sliding puzzle with only the pattern's tiles left in the tray.

    A state is the square of each of those tiles. A tile may slide to any free square next to it.

    >>> easier = PatternPuzzle(SlidingPuzzle("213456780"), (1, 2))
    >>> easier.start, easier.goal
    ((1, 0), (0, 1))
    """

    unit_costs = True

    def __init__(self, puzzle: SlidingPuzzle, pattern: Sequence[int]) -> None:
        require_pattern(puzzle, pattern)
        self.puzzle, self.pattern = puzzle, tuple(pattern)
        self.start = squares_of(pattern, puzzle.start)
        self.goal = squares_of(pattern, puzzle.goal)
        self._beside = [neighbours(puzzle.height, puzzle.width, s) for s in range(len(puzzle.goal))]

    def is_goal(self, state: Squares) -> bool:
        return state == self.goal

    def successors(self, state: Squares) -> Iterator[tuple[Squares, int]]:
        for which, square in enumerate(state):
            for target in self._beside[square]:
                if target not in state:
                    yield (*state[:which], target, *state[which + 1 :]), 1

    predecessors = successors

    def picture(self, state: Squares) -> Picture:
        tile_on, width = dict(zip(state, self.pattern, strict=True)), self.puzzle.width
        rows = [range(row * width, (row + 1) * width) for row in range(self.puzzle.height)]
        return [[str(tile_on.get(square, ".")) for square in row] for row in rows]


def squares_of(pattern: Iterable[int], board: Board) -> Squares:
    """Where each tile of the pattern stands."""
    return tuple(map(board.index, pattern))


def pattern_table(puzzle: SlidingPuzzle, pattern: Sequence[int]) -> dict[Squares, int]:
    """For every placing of the pattern's tiles, the fewest slides that bring them all home.

    >>> pattern_table(SlidingPuzzle("123456780"), (1, 2))[1, 0]
    4
    """
    require_small_table(puzzle, pattern)
    easier = PatternPuzzle(puzzle, pattern)
    easier.start = easier.goal  # Every slide can be undone, so search outwards from the goal.
    return {squares: moves for moves, layer in enumerate(layers(easier)) for squares in layer}


def additive_patterns(puzzle: SlidingPuzzle, patterns: Iterable[Sequence[int]]) -> Heuristic[Board]:
    """Add up one table for each pattern. No tile may be in two of them.

    >>> puzzle = SlidingPuzzle("213546780")
    >>> additive_patterns(puzzle, [(1, 2), (4, 5)])(puzzle.start)
    8
    """
    groups = list(patterns)
    for pattern in groups:
        require_small_table(puzzle, pattern)
    uses = Counter(tile for pattern in groups for tile in pattern)
    if shared := [tile for tile, times in uses.items() if times > 1]:
        raise InputError(
            say(
                "patterns.shared_tile",
                "Tile {tile} is in two patterns, so the sum would count its moves twice.",
                tile=shared[0],
            )
        )
    tables = [(group, _kept_table(puzzle.goal, puzzle.width, tuple(group))) for group in groups]

    def h(board: Board) -> float:
        # Only a board with no solution can be missing from a table.
        return sum([table.get(squares_of(pattern, board), inf) for pattern, table in tables])

    return h


def mirror(puzzle: SlidingPuzzle) -> Callable[[Board], Board]:
    """Swap rows with columns, and rename the tiles so that the goal is its own image.

    >>> mirror(SlidingPuzzle("012345678", goal="012345678"))((1, 0, 2, 3, 4, 5, 6, 7, 8))
    (3, 1, 2, 0, 4, 5, 6, 7, 8)
    """
    width, goal = puzzle.width, puzzle.goal
    if puzzle.height != width or goal.index(0) % (width + 1):
        raise InputError(
            say(
                "patterns.cannot_reflect",
                "Reflection needs a square board whose goal has the blank on the main diagonal.",
            )
        )
    opposite = [square % width * width + square // width for square in range(len(goal))]
    renamed = {tile: goal[opposite[square]] for square, tile in enumerate(goal)}
    return lambda board: tuple([renamed[board[square]] for square in opposite])


def require_pattern(puzzle: SlidingPuzzle, pattern: Sequence[int]) -> None:
    """Refuse anything but distinct tiles of this puzzle."""
    if isinstance(pattern, str) or not isinstance(pattern, Sequence):
        raise InputError(
            say(
                "patterns.not_a_pattern",
                "A pattern is a tuple of tiles, such as (1, 2, 3), not `{value}`.",
                value=repr(pattern),
            )
        )
    for tile in pattern:
        if tile == 0:
            raise InputError(
                say("patterns.blank", "The blank is not a tile, so it belongs to no pattern.")
            )
        if tile not in puzzle.goal:
            raise InputError(
                say("patterns.unknown_tile", "This puzzle has no tile {tile}.", tile=repr(tile))
            )
        if pattern.count(tile) > 1:
            raise InputError(
                say("patterns.repeated_tile", "Tile {tile} is in the pattern twice.", tile=tile)
            )


def require_small_table(puzzle: SlidingPuzzle, pattern: Sequence[int]) -> None:
    """Refuse a pattern whose table plain Python should not build."""
    require_pattern(puzzle, pattern)
    if perm(len(puzzle.goal), len(pattern)) > MAX_ENTRIES:
        raise InputError(
            say(
                "patterns.too_large",
                "A table for {tiles} tiles on {squares} squares would have more than "
                "{most:,} entries. Use fewer tiles, or `solve_tiles`, which has large "
                "tables.",
                tiles=len(pattern),
                squares=len(puzzle.goal),
                most=MAX_ENTRIES,
            )
        )


@lru_cache(maxsize=32)
def _kept_table(goal: Board, width: int, pattern: tuple[int, ...]) -> dict[Squares, int]:
    return pattern_table(SlidingPuzzle(goal, goal, width), pattern)
