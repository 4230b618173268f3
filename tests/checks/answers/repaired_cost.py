from math import inf

from course_lib.chapters.ch03_ida_star import repaired_cost as check
from course_lib.checks.graphs import random_estimates, random_graphs
from course_lib.checks.paths import path_cost
from tests.checks.answers.ida_star_path import a_star, textbook, with_a_stack, with_a_table


def hasty(name, goal_first, keeps_last):
    def answer(problem, h):
        if problem.is_goal(problem.start):
            return 0
        threshold = h(problem.start)
        while threshold < inf:
            following, stack = inf, [([problem.start], 0)]
            while stack:
                path, g = stack.pop()
                for child, cost in problem.successors(path[-1]):
                    if child in path:
                        continue
                    f = g + cost + h(child)
                    if problem.is_goal(child) and (goal_first or f <= threshold):
                        return g + cost
                    if f > threshold:
                        following = f if keeps_last else min(following, f)
                    else:
                        stack.append(([*path, child], g + cost))
            threshold = following
        return None

    answer.__name__ = name
    return answer


def cost_of(find_path):
    def answer(problem, h):
        path = find_path(problem, h)
        return path and path_cost(problem, path)

    answer.__name__ = find_path.__name__
    return answer


GOAL_FIRST, KEEPS_LAST = hasty("goal_first", True, False), hasty("keeps_last", False, True)
RIGHT = [hasty("mended", False, False), cost_of(with_a_stack), cost_of(with_a_table)]
WRONG = {
    hasty("unchanged", True, True): "ida_star_path.goal_first",
    GOAL_FIRST: "ida_star_path.goal_first",
    KEEPS_LAST: "ida_star_path.jumps",
    cost_of(a_star): None,
    cost_of(textbook("blind", uses_h=False)): None,
}


def further_cases(rng):
    for directed in (False, True):
        for graph in random_graphs(rng, 400, (2, 9), (0.05, 0.4, 1, 2, 7), directed):
            yield check.make(graph, random_estimates(rng, graph))
