# ruff: noqa: RET503 (a loop over count() never falls through)
from itertools import count
from math import inf

from tests.checks.answers._deepening import breadth_first, deepening


def walk(problem, limit, allowance=inf):
    """Branch and bound within a limit: (finished, the shortest path seen, anything cut off)."""
    stack, best, cut = [(problem.start,)], None, False
    while stack:
        path = stack.pop()
        if len(path) - 1 > limit:
            continue
        if problem.is_goal(path[-1]):
            best, limit = path, len(path) - 2
        elif len(path) - 1 == limit:
            cut = True
        elif (allowance := allowance - 1) < 0:
            return False, best, True
        else:
            stack += [(*path, s) for s, _ in problem.successors(path[-1]) if s not in path]
    return True, best, cut


def bisects_with_branch_and_bound(problem):
    low = 0
    for allowance in (2**power for power in count()):
        high = low + allowance
        while low <= high:
            middle = (low + high) // 2
            finished, best, cut = walk(problem, middle, allowance)
            if finished and (best or not cut):
                return best
            low, high = (middle + 1, high) if finished else (low, middle - 1)


def grows_and_shrinks_its_stride(problem):
    """A stride that works is doubled; one that is too dear is halved, and earns more allowance."""
    safe, stride, allowance = -1, 1, 4
    while True:
        finished, best, cut = walk(problem, safe + stride, allowance)
        if finished and (best or not cut):
            return best
        if finished:
            safe, stride = safe + stride, stride * 2
        else:
            stride, allowance = max(1, stride // 2), allowance * 1.3


def gallops_for_each_allowance(problem):
    safe, allowance = -1, 1
    while True:
        stride, rising = 1, True
        while stride:
            finished, best, cut = walk(problem, safe + stride, allowance)
            if finished and (best or not cut):
                return best
            safe += stride * finished
            rising &= finished
            stride = stride * 2 if rising else stride // 2
        allowance *= 3


def doubles_the_limit(problem):
    for limit in (2**power for power in count()):
        _, best, cut = walk(problem, limit)
        if best or not cut:
            return best


def strides_of(stride):
    def answer(problem):
        for limit in count(0, stride):
            _, best, cut = walk(problem, limit)
            if best or not cut:
                return best

    return answer


RIGHT = [bisects_with_branch_and_bound, grows_and_shrinks_its_stride, gallops_for_each_allowance]
WRONG = {
    deepening(): "thrifty_path.steps_by_one",
    deepening(limits=lambda: (2**power for power in count())): "thrifty_path.trusts_the_first_path",
    doubles_the_limit: "thrifty_path.overshoots",
    strides_of(3): None,
    strides_of(4): "thrifty_path.overshoots",
    breadth_first: "ch01.breadth_first",
}
