from heapq import heappop, heappush
from itertools import count
from math import inf

from course_lib import SlidingPuzzle, ida_star, manhattan
from course_lib.chapters.ch03_ida_star import ida_star_path as check
from course_lib.checks.graphs import random_estimates, random_graphs


def textbook(
    name,
    *,
    is_over=lambda f, threshold: f > threshold,
    following=lambda threshold, exceeded: min(exceeded, default=inf),
    goal_first=False,
    price=lambda cost: cost,
    uses_h=True,
    skips=lambda child, path, seen: child in path,
    deepest=inf,
):
    """Recursive IDA*, with any one decision replaced."""

    def answer(problem, h):
        def search(path, g):
            state = path[-1]
            f = g + (h(state) if uses_h else 0)
            if goal_first and problem.is_goal(state):
                return path
            if is_over(f, threshold):
                exceeded.append(f)
                return None
            if problem.is_goal(state):
                return path
            seen.add(state)
            for child, cost in problem.successors(state) if len(path) <= deepest else ():
                if not skips(child, path, seen) and (
                    found := search([*path, child], g + price(cost))
                ):
                    return found
            return None

        threshold = h(problem.start)
        while threshold is not None:
            exceeded, seen = [], set()
            if found := search([problem.start], 0):
                return found
            threshold = following(threshold, exceeded)
            threshold = None if threshold == inf else threshold
        return None

    answer.__name__ = name
    return answer


def with_a_stack(problem, h):
    threshold = 0
    while True:
        stack, least = [((problem.start,), 0)], None
        while stack:
            path, g = stack.pop()
            f = g + h(path[-1])
            if f > threshold + 1e-9:
                least = f if least is None else min(least, f)
            elif problem.is_goal(path[-1]):
                return path
            else:
                moves = problem.successors(path[-1])
                stack.extend(((*path, s), g + c) for s, c in moves if s not in path)
        if least is None:
            return None
        threshold = least


def with_a_table(problem, h):
    def search(state, g):
        if g + h(state) > threshold:
            exceeded.add(g + h(state))
            return
        if g >= lowest.get(state, inf):
            return
        lowest[state] = g
        if problem.is_goal(state):
            yield [state]
        for child, cost in sorted(problem.successors(state), key=lambda move: h(move[0])):
            yield from ([state, *rest] for rest in search(child, g + cost))

    exceeded = {h(problem.start)}
    while exceeded:
        threshold, exceeded, lowest = min(exceeded), set(), {}
        print("threshold", threshold)
        for path in search(problem.start, 0):
            return path
    return None


def a_star(problem, h):
    order, best = count(), {problem.start: 0}
    queue = [(0, next(order), 0, [problem.start])]
    while queue:
        _, _, g, path = heappop(queue)
        if problem.is_goal(path[-1]):
            return path
        for child, cost in problem.successors(path[-1]):
            if g + cost < best.get(child, inf):
                best[child] = g + cost
                heappush(queue, (g + cost + h(child), next(order), g + cost, [*path, child]))
    return None


def last_childs_report(problem, h):
    def search(path, g, threshold):
        if (f := g + h(path[-1])) > threshold:
            return f
        if problem.is_goal(path[-1]):
            return path
        report = inf
        for child, cost in problem.successors(path[-1]):
            if child not in path and not isinstance(report, list):
                report = search([*path, child], g + cost, threshold)
        return report

    report = h(problem.start)
    while not isinstance(report, list) and report < inf:
        report = search([problem.start], 0, report)
    return report if isinstance(report, list) else None


def never_pops(afresh):
    """Appends to one path, which it may or may not empty between rounds."""

    def answer(problem, h):
        def search(g):
            if (f := g + h(state := path[-1])) > threshold:
                exceeded.append(f)
                return False
            if problem.is_goal(state):
                return True
            for child, cost in problem.successors(state):
                if child not in path:
                    path.append(child)
                    if search(g + cost):
                        return True
            return False

        path, exceeded = [problem.start], [h(problem.start)]
        while exceeded:
            threshold, exceeded = min(exceeded), []
            path = [problem.start] if afresh else path
            if search(0):
                return path
        return None

    return answer


def borrowed(problem, h):
    return ida_star(problem, h).path


JUMPS = "ida_star_path.jumps"
RIGHT = [textbook("copying_paths"), with_a_stack, with_a_table]
WRONG = {
    textbook("at_least", is_over=lambda f, t: f >= t): "ida_star_path.cuts_off_equal",
    textbook("goal_first", goal_first=True): "ida_star_path.goal_first",
    textbook("adds_one", following=lambda t, fs: t + 1 if fs else inf): "ida_star_path.adds_one",
    textbook("largest", following=lambda t, fs: max(fs, default=inf)): JUMPS,
    textbook("last", following=lambda t, fs: fs[-1] if fs else inf): JUMPS,
    textbook("depth", price=lambda cost: 1): "ida_star_path.counts_moves",
    textbook("blind", uses_h=False): "ida_star_path.ignores_h",
    textbook("visited", skips=lambda c, path, seen: c in seen): "ida_star_path.remembers_branches",
    textbook(
        "parent_only", skips=lambda c, path, _: [c] == path[-2:-1]
    ): "ida_star_path.walks_in_circles",
    textbook("endless", following=lambda t, fs: min(fs, default=t)): (
        "ida_star_path.never_exhausted"
    ),
    last_childs_report: "ida_star_path.forgets_a_cut_off",
    never_pops(afresh=True): "ida_star_path.never_pops",
    never_pops(afresh=False): "ida_star_path.never_pops",
    a_star: "ida_star_path.keeps_a_frontier",
    textbook("capped", deepest=100): None,
    borrowed: None,
}


def further_cases(rng):
    for directed in (False, True):
        for graph in random_graphs(rng, 400, (2, 9), (0.05, 0.4, 1, 2, 7), directed):
            yield check.make(graph, random_estimates(rng, graph))
    for board in ("867254301", "647850321", "102345786"):
        yield check.make(SlidingPuzzle(board), manhattan(SlidingPuzzle(board)))
