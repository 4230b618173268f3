from heapq import heappop, heappush

from course_lib import solve_knights
from course_lib.chapters.ch05_knights.knights_moves import at_distances, batch
from tests.checks.answers._knights import (
    GOAL,
    STEPS,
    children,
    jumps,
    mismatched,
    misplaced,
    spread,
    swapped,
    wrapping,
)


def deepening(h=misplaced, limits=range(16), moves=jumps, skip_parent=True, report_limit=False):
    def answer(board):
        def search(board, g, limit, before):
            if g + h(board) > limit:
                return None
            if board == GOAL:
                return limit if report_limit else g
            blank = board.index("*")
            for square in moves(blank):
                if square != before or not skip_parent:
                    found = search(swapped(board, blank, square), g + 1, limit, blank)
                    if found is not None:
                        return found
            return None

        found = (search(board, 0, limit, None) for limit in limits)
        return next((moves for moves in found if moves is not None), -1)

    return answer


def a_star(board):
    queue, done = [(misplaced(board), 0, board)], set()
    while queue and queue[0][0] <= 15:
        _, g, board = heappop(queue)
        if board == GOAL:
            return g
        if board not in done:
            done.add(board)
            for child in children(board):
                heappush(queue, (g + 1 + misplaced(child), g + 1, child))
    return -1


TABLE = {}


def meeting_a_table(board):
    if not TABLE:
        TABLE.update(spread(GOAL, children, 8))
    print("looking up", board)
    around = spread(board, children, 7)
    return min((moves + TABLE[b] for b, moves in around.items() if b in TABLE), default=-1)


def unguarded(square):
    return [square + 5 * down + right for down, right in STEPS]


def calls_the_solver(board):
    (path,) = solve_knights([board])
    return len(path) - 1 if path else -1


ONE_SHORT = "knights_moves.limit_14"
RIGHT = [
    a_star,
    meeting_a_table,
    deepening(h=mismatched, limits=range(17)),
    deepening(h=lambda board: mismatched(board) - 1, limits=range(16)),
    deepening(skip_parent=False),
]
WRONG = {
    deepening(h=mismatched): ONE_SHORT,
    deepening(limits=range(15)): ONE_SHORT,
    deepening(h=mismatched, report_limit=True): "knights_moves.counts_blank",
    deepening(limits=range(17)): "knights_moves.limit_16",
    deepening(limits=range(18)): "knights_moves.no_limit",
    deepening(moves=wrapping): "knight_jumps.wrapping",
    deepening(moves=unguarded): None,
    deepening(limits=[15]): None,
    misplaced: None,
    calls_the_solver: None,
}


def further_cases(rng):
    yield batch(at_distances(rng, dict.fromkeys(range(1, 18), 4)))
