from functools import cache
from heapq import heappop, heappush
from itertools import count, product

from course_lib.chapters.ch07_fifteen_puzzle.turntable_moves import grids
from tests.checks.answers._knights import spread


def turned(grid, width, move, clockwise=True):
    a = move[0] * width + move[1]
    b, c, d, new = a + 1, a + width + 1, a + width, list(grid)
    if clockwise:
        new[b], new[c], new[d], new[a] = grid[a], grid[b], grid[c], grid[d]
    else:
        new[a], new[b], new[c], new[d] = grid[b], grid[c], grid[d], grid[a]
    return tuple(new)


def parts(rows):
    start, width = sum(rows, ()), len(rows[0])
    return start, tuple(sorted(start)), width, list(product(range(len(rows) - 1), range(width - 1)))


def from_both_ends(rows, forwards=True, backwards=False):
    start, goal, width, moves = parts(rows)
    ways, layers = ({start: ()}, {goal: ()}), [[start], [goal]]
    for side in count():
        if met := ways[0].keys() & ways[1].keys():
            return min((ways[0][grid] + ways[1][grid][::-1] for grid in met), key=len)
        way, layer, layers[side % 2] = ways[side % 2], layers[side % 2], []
        for grid, move in product(layer, moves):
            child = turned(grid, width, move, backwards if side % 2 else forwards)
            if child not in way:
                way[child] = (*way[grid], move)
                layers[side % 2].append(child)
    return None


@cache
def painted_table(painted, width, moves):
    return spread(painted, lambda grid: [turned(grid, width, m, False) for m in moves], 99)


def a_star(rows, combine=max):
    start, goal, width, moves = parts(rows)
    paints = [
        [n * (n in goal[i : i + width]) for n in range(13)] for i in range(0, len(goal), width)
    ]
    tables = [painted_table(tuple(p[n] for n in goal), width, tuple(moves)) for p in paints]
    queue, done = [(0, 0, start, [])], set()
    while queue[0][2] != goal:
        _, _, grid, path = heappop(queue)
        if grid not in done:
            done.add(grid)
            for move in moves:
                child = turned(grid, width, move)
                keys = (tuple(map(paint.__getitem__, child)) for paint in paints)
                h = combine(map(dict.__getitem__, tables, keys))
                heappush(queue, (len(path) + 1 + h, h, child, [*path, list(move)]))
    return queue[0][3]


def deepening_to_a_table(rows):
    start, goal, width, moves = parts(rows)
    table = near_goal(goal, width, tuple(moves))

    def search(grid, left):
        if left <= 6 and table.get(grid, 7) > left:
            return None
        if left == 0:
            return []
        for move in moves:
            if (rest := search(turned(grid, width, move), left - 1)) is not None:
                return [move, *rest]
        return None

    return next(path for limit in count() if (path := search(start, limit)) is not None)


@cache
def near_goal(goal, width, moves):
    return spread(goal, lambda grid: [turned(grid, width, m, False) for m in moves], 6)


RIGHT = [from_both_ends, a_star, deepening_to_a_table]
WRONG = {
    (
        lambda rows: from_both_ends(rows, forwards=False, backwards=True)
    ): "turntable_moves.anticlockwise",
    (lambda rows: from_both_ends(rows)[::-1]): "turntable_moves.reversed",
    (lambda rows: a_star(rows, combine=sum)): None,
    (lambda rows: from_both_ends(rows, backwards=True)): None,
    (lambda rows: [(r + 1, c + 1) for r, c in from_both_ends(rows)]): None,
    (lambda rows: len(from_both_ends(rows))): None,
}


def further_cases(rng):
    yield from grids(rng, 3, 3, [*range(10)] * 3)
    yield from grids(rng, 3, 4, [*range(10)] * 2)
