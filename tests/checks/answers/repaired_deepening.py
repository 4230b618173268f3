# ruff: noqa: RET503 (a loop over count() never falls through)
from itertools import count
from operator import le, lt

from tests.checks.answers._deepening import breadth_first, deepening


def with_depths(is_no_better=le, keep=False):
    def answer(problem):
        depths, reached = {}, 0
        for limit in count():
            depths = depths if keep else {}
            stack = [(problem.start, 0)]
            while stack:
                state, depth = stack.pop()
                if state in depths and is_no_better(depths[state], depth):
                    continue
                depths[state] = depth
                if problem.is_goal(state):
                    return depth
                if depth < limit:
                    stack += [(child, depth + 1) for child, _ in problem.successors(state)]
            if len(depths) == reached:
                return None
            reached = len(depths)

    return answer


def moves_left_across_rounds(problem):
    """One table for all the rounds, which is sound because it holds the moves left."""
    tried = {}

    def search(state, left):
        if tried.get(state, -1) >= left:
            return False
        tried[state] = left
        if problem.is_goal(state):
            return True
        return left > 0 and any(search(child, left - 1) for child, _ in problem.successors(state))

    for limit in count():
        before = len(tried)
        if search(problem.start, limit):
            return limit
        if len(tried) == before:
            return None


def pairs_of_state_and_depth(problem):
    def search(state, left, seen):
        if (state, left) in seen:
            return False
        seen.add((state, left))
        moves = problem.successors(state) if left else ()
        return problem.is_goal(state) or any(search(child, left - 1, seen) for child, _ in moves)

    reached = 0
    for limit in count():
        seen = set()
        if search(problem.start, limit, seen):
            return limit
        if reached == (reached := len({state for state, _ in seen})):
            return None


def moves_of(search):
    def answer(problem):
        path = search(problem)
        return path and len(path) - 1

    return answer


RIGHT = [with_depths(), moves_left_across_rounds, pairs_of_state_and_depth]
WRONG = {
    with_depths(lambda old, new: True): "repaired_deepening.remembers_other_branches",
    with_depths(keep=True): "repaired_deepening.remembers_earlier_rounds",
    moves_of(deepening()): "repaired_deepening.has_no_table",
    with_depths(lt): "repaired_deepening.repeats_ties",
    moves_of(breadth_first): "ch01.breadth_first",
}
