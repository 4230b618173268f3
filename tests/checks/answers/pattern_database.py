from collections import defaultdict
from heapq import heappop, heappush

from course_lib import SlidingPuzzle
from course_lib.puzzles.patterns import pattern_table
from tests.checks.answers._knights import spread


def beside(square, size, width):
    sideways = [s for s in (square - 1, square + 1) if s // width == square // width]
    return [s for s in (square - width, square + width, *sideways) if 0 <= s < size]


def on_painted_boards(goal, width, pattern, grey_cost=0):
    start = tuple(tile if tile in (0, *pattern) else -1 for tile in goal)
    queue, done, table = [(0, start)], set(), {}
    while queue:
        moves, board = heappop(queue)
        if board not in done:
            done.add(board)
            table.setdefault(tuple(board.index(tile) for tile in pattern), moves)
            blank = board.index(0)
            for square in beside(blank, len(goal), width):
                child = list(board)
                child[blank], child[square] = board[square], 0
                heappush(queue, (moves + (1 if board[square] > 0 else grey_cost), tuple(child)))
    return table


def by_regions(goal, width, pattern):
    """Free moves are folded into the state, so that plain BFS will do."""

    def state(squares, blank):
        def free(square):
            return [s for s in beside(square, len(goal), width) if s not in squares]

        return squares, frozenset(spread(blank, free, len(goal)))

    def children(parent):
        squares, region = parent
        for i, square in enumerate(squares):
            for target in region.intersection(beside(square, len(goal), width)):
                yield state((*squares[:i], target, *squares[i + 1 :]), square)

    found = spread(state(tuple(map(goal.index, pattern)), goal.index(0)), children, 999)
    return {squares: moves for (squares, _), moves in reversed(found.items())}


def layer_by_layer(goal, width, pattern, first_visit_only=False):
    table, seen = defaultdict(int), set()
    layer, moves = [(tuple(map(goal.index, pattern)), goal.index(0))], 0
    while layer:
        later = []
        for squares, blank in layer:
            if (key := squares if first_visit_only else (squares, blank)) not in seen:
                seen.add(key)
                table.setdefault(squares, moves)
                for target in beside(blank, len(goal), width):
                    child = tuple(blank if s == target else s for s in squares), target
                    (later if target in squares else layer).append(child)
        layer, moves = later, moves + 1
    return table


def without_the_blank(goal, width, pattern):
    def children(squares):
        for i, square in enumerate(squares):
            for target in set(beside(square, len(goal), width)) - set(squares):
                yield (*squares[:i], target, *squares[i + 1 :])

    return spread(tuple(map(goal.index, pattern)), children, 999)


def one_queue(goal, width, pattern):
    start = tuple(tile if tile in (0, *pattern) else -1 for tile in goal)
    queue, cost, table = [start], {start: 0}, {}
    for board in queue:
        table.setdefault(tuple(map(board.index, pattern)), cost[board])
        blank = board.index(0)
        for square in beside(blank, len(goal), width):
            child = list(board)
            child[blank], child[square] = board[square], 0
            if (child := tuple(child)) not in cost:
                cost[child] = cost[board] + (board[square] > 0)
                queue.append(child)
    return table


RIGHT = [on_painted_boards, by_regions, layer_by_layer]
WRONG = {
    without_the_blank: "pattern_database.forgets_blank",
    one_queue: "pattern_database.plain_bfs",
    (lambda *args: on_painted_boards(*args, grey_cost=1)): "pattern_database.counts_every_move",
    (lambda g, w, pattern: layer_by_layer(g, w, sorted(pattern))): "pattern_database.key_order",
    (lambda goal, w, p: layer_by_layer(sorted(goal), w, p)): "pattern_database.one_goal",
    (lambda *args: layer_by_layer(*args, first_visit_only=True)): None,
    (lambda *args: layer_by_layer(*args) | {(): 0}): None,
    (lambda g, w, p: pattern_table(SlidingPuzzle(g, g, w), p)): None,
}
