from heapq import heappop, heappush

from course_lib.chapters.ch05_knights.swap_knights import random_cases
from tests.checks.answers._knights import STEPS, jumps, spread, swapped, wrapping


def whole_sweep(moves=jumps, free=".", radius=999):
    def answer(rows):
        start = "".join(rows)
        targets = [moves(square, len(rows), len(rows[0])) for square in range(len(start))]

        def children(board):
            for a, piece in enumerate(board):
                yield from (
                    swapped(board, a, b) for b in targets[a] if piece in "WB" and board[b] == "."
                )

        start = "".join("." if piece in free else piece for piece in start)
        goal = start.replace("W", "x").replace("B", "W").replace("x", "B")
        return spread(start, children, radius).get(goal, -1)

    return answer


def cells(rows, kinds):
    return frozenset((r, c) for r, row in enumerate(rows) for c, x in enumerate(row) if x in kinds)


def after_one_jump(white, black, floor):
    for r, c in white | black:
        for down, right in STEPS:
            if (to := (r + down, c + right)) in floor and to not in white and to not in black:
                change = {(r, c), to}
                yield (white ^ change, black) if (r, c) in white else (white, black ^ change)


def from_both_ends(rows):
    white, black, floor = cells(rows, "W"), cells(rows, "B"), cells(rows, "WB.")
    near, far, seen, moves = {(white, black)}, {(black, white)}, set(), 0
    while near and not near & far:
        seen |= near
        near, far = far, {c for s in near for c in after_one_jump(*s, floor)} - seen
        moves += 1
    return moves if near else -1


def a_star(rows):
    white, black, floor = cells(rows, "W"), cells(rows, "B"), cells(rows, "WB.")
    queue, done = [(0, 0, 0, (white, black))], set()
    while queue:
        _, g, _, state = heappop(queue)
        if state == (black, white):
            return g
        if state not in done:
            done.add(state)
            for child in after_one_jump(*state, floor):
                h = len(child[0] - black) + len(child[1] - white)
                heappush(queue, (g + 1 + h, g + 1, id(child), child))
    return -1


RIGHT = [whole_sweep(), from_both_ends, a_star]
WRONG = {
    whole_sweep(moves=wrapping): "knight_jumps.wrapping",
    whole_sweep(free=".#"): "swap_knights.lands_in_hole",
    whole_sweep(radius=15): "swap_knights.limit_15",
    whole_sweep(radius=30): None,
    (lambda rows: -1): None,
}


def further_cases(rng):
    for shape in [(3, 4, 1, 1), (4, 4, 5, 2), (5, 3, 4, 2), (3, 4, 2, 3)] * 3:
        yield from random_cases(rng, *shape)
