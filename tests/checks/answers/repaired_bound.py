from tests.checks.answers._knights import APART, GOAL, mismatched, misplaced


def rounded(estimate, board, goal):
    return estimate + (estimate - APART[board.index("*")][goal.index("*")]) % 2


def counting_knights(board, goal):
    return rounded(misplaced(board, goal), board, goal)


def counting_up(board, goal):
    moves = (board.index("*") - goal.index("*")) % 2
    while moves + 1 < mismatched(board, goal):
        moves += 2
    return moves


def with_distances(board, goal):
    total = sum(
        min(APART[square][home] for home in range(25) if goal[home] == piece)
        for square, piece in enumerate(board)
        if piece != "*"
    )
    return float(rounded(total, board, goal))


BLANK = "repaired_bound.counts_blank"
RIGHT = [counting_knights, counting_up, with_distances]
WRONG = {
    (lambda board, goal: rounded(mismatched(board, goal), board, GOAL)): BLANK,
    (lambda board, goal: rounded(mismatched(board, goal), board, goal)): BLANK,
    (lambda b, goal: rounded(misplaced(b, goal), b, GOAL)): "repaired_bound.usual_parity",
    misplaced: "repaired_bound.no_parity",
    (lambda board, goal: counting_knights(board, GOAL)): None,
    (lambda board, goal: 0): None,
    (lambda board, goal: None): None,
}
