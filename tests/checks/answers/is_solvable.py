from itertools import combinations
from math import isqrt

from tests.checks.answers._tile_sums import manhattan, usual


def by_swaps(board, goal):
    """Each move is one swap and one step of the blank."""
    squares, swaps = list(board), 0
    for square, tile in enumerate(goal):
        if (other := squares.index(tile)) != square:
            squares[square], squares[other], swaps = tile, squares[square], swaps + 1
    return swaps % 2 == (manhattan(board, goal, blank=True) - manhattan(board, goal)) % 2


def inversions(tiles, blank=False):
    return sum(a > b for a, b in combinations([tile for tile in tiles if tile or blank], 2))


def along_a_snake(board, goal):
    """Read to and fro, every move keeps the parity, on any width. It answers 0 or 1."""
    width = isqrt(len(board))

    def snake(squares):
        rows = [squares[i * width : (i + 1) * width][:: (-1) ** i] for i in range(width)]
        return inversions([tile for row in rows for tile in row])

    return (snake(board) + snake(goal) + 1) % 2


def by_relabelling(board, goal):
    width = isqrt(len(board))
    rank = {tile: square + 1 for square, tile in enumerate(goal)} | {0: 0}
    rows_apart = board.index(0) // width - goal.index(0) // width
    return (inversions([rank[tile] for tile in board]) + (width - 1) * rows_apart) % 2 == 0


def comparing(invariant):
    return lambda board, goal: invariant(board) % 2 == invariant(goal) % 2


def from_the_library(board, goal):
    from course_lib import SlidingPuzzle

    return SlidingPuzzle(board, goal).is_solvable()


RIGHT = [by_swaps, along_a_snake, by_relabelling]
WRONG = {
    (lambda board, goal: by_swaps(board, usual(board))): "is_solvable.assumes_the_usual_goal",
    (lambda board, goal: inversions(board) % 2 == 0): "is_solvable.assumes_the_usual_goal",
    comparing(lambda board: inversions(board, blank=True)): "is_solvable.counts_the_blank",
    comparing(inversions): "is_solvable.inversions_alone",
    comparing(lambda board: inversions(board) + board.index(0) // isqrt(len(board))): (
        "is_solvable.row_on_odd_width"
    ),
    (lambda board, goal: True): None,
    from_the_library: None,
}
