from math import log

from tests.checks.answers._knights import spread


def moves_of(problem):
    return lambda state: [child for child, _ in problem.successors(state)]


def with_radius(choose, slip=0):
    def answer(problem, starts, limit):
        limit = max(0, limit + slip)
        radius = min(limit, choose(len(starts), limit))
        table = spread(problem.goal, moves_of(problem), radius)

        def distance(start):
            layer, seen = {start}, {start}
            for depth in range(limit - radius + 1):
                if depth:
                    layer = {c for s in layer for c, _ in problem.successors(s)} - seen
                    seen |= layer
                for state in layer:
                    if state in table:
                        return depth + table[state]
            return -1

        return [distance(start) for start in starts]

    return answer


def by_formula(count, limit):
    return round(limit / 2 + log(count, 5))


def paying_as_it_goes(problem, starts, limit):
    """The table grows whenever the searches have spent as much as its next layer would."""
    table, rim, radius, spent = {problem.goal: 0}, [problem.goal], 0, 0
    for start in starts:
        layer, seen, depth = {start}, {start}, 0
        while not (met := layer & table.keys()) and depth + radius < limit:
            if spent + len(layer) >= len(rim):
                radius, spent = radius + 1, 0
                rim = {c for s in rim for c, _ in problem.predecessors(s) if c not in table}
                table.update(dict.fromkeys(rim, radius))
            else:
                depth, spent = depth + 1, spent + len(layer)
                layer = {c for s in layer for c, _ in problem.successors(s)} - seen
                seen |= layer
        yield depth + min(table[state] for state in met) if met else -1


def remembering_moves(problem, starts, limit):
    known = {}

    def moves(state):
        if state not in known:
            known[state] = moves_of(problem)(state)
        return known[state]

    radius = min(limit, by_formula(len(starts), limit))
    table = spread(problem.goal, moves, radius)
    balls = (spread(start, moves, limit - radius) for start in starts)
    return tuple(min((d + table[s] for s, d in b.items() if s in table), default=-1) for b in balls)


def one_at_a_time(problem, starts, limit):
    return [with_radius(by_formula)(problem, [start], limit)[0] for start in starts]


RIGHT = [with_radius(by_formula), paying_as_it_goes, remembering_moves]
WRONG = {
    one_at_a_time: "many_distances.repeats_goal_search",
    with_radius(by_formula, slip=-1): "many_distances.limit_off_by_one",
    with_radius(by_formula, slip=1): "many_distances.limit_off_by_one",
    with_radius(lambda count, limit: 10): None,
    with_radius(lambda count, limit: limit // 2): None,
    (lambda problem, starts, limit: [-1] * len(starts)): None,
}
