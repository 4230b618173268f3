from functools import cache
from itertools import permutations

from course_lib.chapters.ch05_knights._boards import (
    overestimate,
    spoilt,
    with_distances,
    within,
)
from course_lib.checks.exercise import Batch
from tests.checks.answers._knights import APART, GOAL, children, mismatched, spread


def out_of_place(board):
    for colour in "01":
        yield (
            tuple(s for s in range(25) if board[s] == colour and GOAL[s] != colour),
            tuple(s for s in range(25) if board[s] != colour and GOAL[s] == colour),
        )


def rounded(estimate, board):
    return estimate + (estimate + board.index("*")) % 2


def over_subsets(board):
    total = 0
    for knights, vacancies in out_of_place(board):
        best = {0: 0}
        for knight in knights:
            after = {}
            for used, cost in best.items():
                for i, square in enumerate(vacancies):
                    if not used >> i & 1:
                        key = used | 1 << i
                        after[key] = min(after.get(key, 99), cost + APART[knight][square])
            best = after
        total += min(best.values())
    return total


@cache
def every_order(knights, vacancies):
    rows = [APART[knight] for knight in knights]
    return min(sum(map(dict.__getitem__, rows, order)) for order in permutations(vacancies))


def by_permutations(board):
    return sum(every_order(*pair) for pair in out_of_place(board))


def nearest_vacancy(board):
    return sum(
        min(APART[knight][square] for square in vacancies)
        for knights, vacancies in out_of_place(board)
        for knight in knights
    )


TABLE = {}


def with_a_table(board):
    if not TABLE:
        TABLE.update(spread(GOAL, children, 9))
    return TABLE[board] if board in TABLE else rounded(max(10, nearest_vacancy(board)), board)


@cache
def the_lessons(board):
    total = sum(
        min(APART[square][home] for home in range(25) if GOAL[home] == piece)
        for square, piece in enumerate(board)
        if piece != "*"
    )
    return rounded(total, board)


def greedy(board):
    total = 0
    for knights, vacancies in out_of_place(board):
        free = list(vacancies)
        for knight in knights:
            square = min(free, key=APART[knight].get)
            free.remove(square)
            total += APART[knight][square]
    return total


RIGHT = [over_subsets, by_permutations, with_a_table]
WRONG = {
    mismatched: "strong_bound.last_move_twice",
    (lambda b: over_subsets(b) + APART[b.index("*")][12]): "strong_bound.last_move_twice",
    the_lessons: "strong_bound.lessons_bound",
    greedy: "strong_bound.greedy_assignment",
    nearest_vacancy: None,
    (lambda board: over_subsets(board) + 2 * (over_subsets(board) > 9)): None,
    (lambda board: 0): None,
    (lambda board: over_subsets(board) or -1): None,
}


def further_cases(rng):
    distances = within(8) | with_distances((spoilt(rng, 18) for _ in range(300)), 18)
    yield Batch(list(distances), judge=lambda case, run: overestimate(distances, run.value))
