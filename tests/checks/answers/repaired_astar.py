from heapq import heappop, heappush
from math import inf


def checks_when_pushing(problem, h):
    """It leaves stale entries on the heap, and expands them too."""
    best, frontier = {problem.start: 0}, [(0, problem.start)]
    while frontier:
        _, state = heappop(frontier)
        if problem.is_goal(state):
            return best[state]
        for child, cost in problem.successors(state):
            if best[state] + cost < best.get(child, inf):
                best[child] = best[state] + cost
                heappush(frontier, (best[child] + h(child), child))
    return None


def with_an_open_set(problem, h):
    g, f = {problem.start: 0.0}, {problem.start: h(problem.start)}
    while f:
        state = min(f, key=f.get)
        del f[state]
        if problem.is_goal(state):
            return g[state]
        for child, cost in list(problem.successors(state))[::-1]:
            if child not in g or g[state] + cost < g[child]:
                g[child] = g[state] + cost
                f[child] = g[child] + h(child)
    return None


def keeps_the_best_goal_so_far(problem, h):
    answer = 0 if problem.is_goal(problem.start) else inf
    frontier, best = [(0, 0, problem.start)], {problem.start: 0}
    while frontier and frontier[0][0] < answer:
        _, g, state = heappop(frontier)
        for child, cost in problem.successors(state) if g == best[state] else ():
            if problem.is_goal(child):
                answer = min(answer, g + cost)
            elif g + cost < best.get(child, inf):
                best[child] = g + cost
                heappush(frontier, (g + cost + h(child), g + cost, child))
    return None if answer == inf else answer


def flawed(flaw):
    def answer(problem, h):
        frontier, least, seen = [(0, 0, problem.start)], {}, {problem.start}
        while frontier:
            _, g, state = heappop(frontier)
            if problem.is_goal(state):
                return g
            if state in least and (flaw == "closed" or g > least[state]):
                continue
            if g == least.get(state) and flaw != "ties":
                continue
            least[state] = g
            for child, cost in problem.successors(state):
                if flaw == "early goal" and problem.is_goal(child):
                    return g + cost
                if flaw != "seen" or child not in seen:
                    seen.add(child)
                    heappush(frontier, (g + cost + h(child), g + cost, child))
        return None

    return answer


RIGHT = [checks_when_pushing, with_an_open_set, keeps_the_best_goal_so_far, flawed(None)]
WRONG = {
    flawed("early goal"): "repaired_astar.stops_on_sight",
    flawed("seen"): "repaired_astar.closes_on_sight",
    flawed("closed"): "repaired_astar.never_reopens",
    (lambda problem, h: checks_when_pushing(problem, lambda state: 0)): "repaired_astar.ignores_h",
    flawed("ties"): "repaired_astar.forgets",
}
