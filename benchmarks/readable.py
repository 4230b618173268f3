"""The lessons' own `ida_star` with `manhattan`, against other IDA* written in Python."""

from importlib.util import find_spec
from math import inf
from time import process_time

from course_lib import SlidingPuzzle, ida_star, manhattan, tiles_distances

from ._inputs import shuffled_boards
from ._measure import RATIO_HEADER, header, ratio_row

GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)


def ours(board):
    problem = SlidingPuzzle(board)
    return ida_star(problem, manhattan(problem)).cost


def textbook(board):
    """Recursive, skipping states on the path, and working out rows and columns at every node."""

    def h(state):
        total = 0
        for square, tile in enumerate(state):
            if tile:
                row, column = divmod(square, 3)
                home_row, home_column = divmod(GOAL.index(tile), 3)
                total += abs(row - home_row) + abs(column - home_column)
        return total

    def children(state):
        blank = state.index(0)
        row, column = divmod(blank, 3)
        for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if 0 <= r < 3 and 0 <= c < 3:
                child = list(state)
                child[blank], child[3 * r + c] = child[3 * r + c], 0
                yield tuple(child)

    def search(path, g, threshold):
        f = g + h(path[-1])
        if f > threshold:
            return f
        if path[-1] == GOAL:
            return None
        smallest = inf
        for child in children(path[-1]):
            if child not in path:
                path.append(child)
                bound = search(path, g + 1, threshold)
                if bound is None:
                    return None
                smallest = min(smallest, bound)
                path.pop()
        return smallest

    path, threshold = [board], h(board)
    while threshold is not None:
        threshold = search(path, 0, threshold)
    return len(path) - 1


def package(board):
    import slidingpuzzle

    rows = slidingpuzzle.from_iter(3, 3, board)
    result = slidingpuzzle.search(rows, "ida*", heuristic=slidingpuzzle.manhattan_distance)
    return len(result.solution)


def side_by_side(rival, boards):
    """CPU seconds for ours and the rival, taking turns, and how many of its paths are too long."""
    seconds, too_long = {ours: 0.0, rival: 0.0}, {ours: 0, rival: 0}
    for board, fewest in zip(boards, tiles_distances(boards), strict=True):
        for solver in seconds:
            began = process_time()
            moves = solver(board)
            seconds[solver] += process_time() - began
            assert moves >= fewest, (solver.__name__, board)
            too_long[solver] += moves > fewest
    assert not too_long[ours]
    return seconds[ours], seconds[rival], too_long[rival]


def main():
    boards = shuffled_boards(300, GOAL, seed=1)
    header(*RATIO_HEADER)
    *times, too_long = side_by_side(textbook, boards)
    assert not too_long
    ratio_row("300 random 8-puzzles, against a textbook IDA*", *times)
    if not find_spec("slidingpuzzle"):
        print("\nOne row is missing. For it: pip install --no-deps slidingpuzzle==0.1.5")
        return
    package(GOAL)  # Its import is not part of the race.
    *times, too_long = side_by_side(package, boards[:100])
    ratio_row("100 of them, against `slidingpuzzle`", *times)
    print(f"\nWith its default settings, {too_long} of the package's 100 paths are not shortest.")
