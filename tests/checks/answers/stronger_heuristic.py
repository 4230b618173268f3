from collections import Counter
from functools import cache
from math import isqrt

from tests.checks.answers._tile_sums import linear_conflict, manhattan, usual


@cache
def last_boards(size):
    """The two boards that are one move from the goal."""
    goal = usual(range(size))
    last = (size - 1, size - isqrt(size))
    return [tuple({tile: 0, 0: tile}.get(each, each) for each in goal) for tile in last]


def with_the_last_move(board):
    if board == usual(board):
        return 0
    return 1 + min(linear_conflict(board, before) for before in last_boards(len(board)))


@cache
def walking_table(width):
    """A state is how many tiles there are of each (line, home line), and the blank's line."""
    counts = Counter((tile // width,) * 2 for tile in range(width * width - 1))
    start = (frozenset(counts.items()), width - 1)
    distances, queue = {start: 0}, [start]
    for state in queue:
        items, blank = state
        for (line, home), _ in items:
            if abs(line - blank) == 1:
                counts = dict(items)
                counts[line, home] -= 1
                counts[blank, home] = counts.get((blank, home), 0) + 1
                child = (frozenset(item for item in counts.items() if item[1]), line)
                if child not in distances:
                    distances[child] = distances[state] + 1
                    queue.append(child)
    return distances


def larger_of_walking_and_conflict(board):
    width, walking = isqrt(len(board)), 0
    for axis in (0, 1):
        line = [divmod(square, width)[axis] for square in range(len(board))]
        counts = Counter((line[s], line[tile - 1]) for s, tile in enumerate(board) if tile)
        walking += walking_table(width)[frozenset(counts.items()), line[board.index(0)]]
    return max(walking, linear_conflict(board, usual(board)))


@cache
def pattern_table(width, tiles):
    """Moves of these tiles alone, by where they and the blank are. The blank's own are free."""
    size = width * width
    layer, moves, table = {(*(tile - 1 for tile in tiles), size - 1)}, 0, {}
    while layer:
        stack, layer = list(layer), set()
        while stack:
            if (state := stack.pop()) in table:
                continue
            table[state], blank = moves, state[-1]
            for square in (blank - width, blank + width, blank - 1, blank + 1):
                in_line = square // width == blank // width or square % width == blank % width
                if 0 <= square < size and in_line:
                    child = (*(blank if at == square else at for at in state[:-1]), square)
                    (layer.add if square in state else stack.append)(child)
        moves += 1
    return table


PATTERNS = {
    3: [(1, 2, 4), (3, 5, 6), (7, 8)],
    4: [(1, 2, 5), (3, 4, 8), (6, 7, 10), (9, 13, 14), (11, 12, 15)],
}


def with_pattern_tables(board):
    width = isqrt(len(board))
    tables = sum(
        pattern_table(width, tiles)[*map(board.index, tiles), board.index(0)]
        for tiles in PATTERNS[width]
    )
    return max(tables, linear_conflict(board, usual(board)))


def plain(board):
    return manhattan(board, usual(board))


def generous_on_4x4(board):
    return with_the_last_move(board) + 4 * (len(board) == 16 and plain(board) > 25)


RIGHT = [with_the_last_move, larger_of_walking_and_conflict, with_pattern_tables]
WRONG = {
    (lambda board: plain(board) or 1): "stronger_heuristic.is_not_zero_at_the_goal",
    (lambda board: manhattan(board, usual(board), blank=True)): "stronger_heuristic.counts_twice",
    plain: None,
    (lambda board: with_the_last_move(board) if len(board) == 9 else plain(board)): None,
    generous_on_4x4: None,
}
