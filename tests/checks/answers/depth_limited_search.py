from tests.checks.answers._deepening import breadth_first


def with_a_stack(problem, limit):
    stack, failure = [(problem.start,)], None
    while stack:
        path = stack.pop()
        if problem.is_goal(path[-1]):
            return path
        if len(path) > limit:
            failure = "cut off"
        else:
            stack += [(*path, s) for s, _ in problem.successors(path[-1]) if s not in path]
    return failure


def looks_past_the_limit(problem, limit):
    def outcomes(path):
        if len(path) > limit + 1:
            yield "cut off"
        elif problem.is_goal(path[-1]):
            yield path
        else:
            for child, _ in problem.successors(path[-1]):
                if child not in path:
                    yield from outcomes([*path, child])

    failure = None
    for outcome in outcomes([problem.start]):
        if outcome != "cut off":
            return outcome
        failure = outcome
    return failure


def with_a_table(problem, limit):
    """Says None as soon as every state that it reached was also expanded."""
    depths = {}

    def search(state, depth):
        if depths.get(state, limit + 1) <= depth:
            return None
        depths[state] = depth
        if problem.is_goal(state):
            return [state]
        for child, _ in problem.successors(state) if depth < limit else ():
            if rest := search(child, depth + 1):
                return [state, *rest]
        return None

    return search(problem.start, 0) or ("cut off" if limit in depths.values() else None)


def flawed(flaw):
    def answer(problem, limit):
        seen = set()

        def search(path):
            seen.add(path[-1])
            if problem.is_goal(path[-1]):
                return path
            if len(path) > limit:
                return "cut off"
            failure = None
            for child, _ in problem.successors(path[-1]):
                if child in {"visited": seen, "parent": path[-2:-1]}.get(flaw, path):
                    continue
                outcome = search([*path, child])
                if isinstance(outcome, list) or (flaw == "truthy" and outcome):
                    return outcome
                failure = outcome if flaw == "last child" else failure or outcome
            return failure

        return search([problem.start])

    return answer


def never_cut_off(problem, limit):
    outcome = with_a_stack(problem, limit)
    return None if outcome == "cut off" else outcome


def layer_by_layer(problem, limit):
    path = breadth_first(problem)
    return "cut off" if path and len(path) > limit + 1 else path


RIGHT = [with_a_stack, looks_past_the_limit, with_a_table, flawed(None)]
WRONG = {
    (lambda problem, limit: with_a_stack(problem, limit - 1)): "depth_limited_search.stops_short",
    (lambda problem, limit: with_a_stack(problem, limit + 1)): (
        "depth_limited_search.goes_too_far"
    ),
    flawed("truthy"): "depth_limited_search.takes_cut_off_for_success",
    flawed("last child"): "depth_limited_search.loses_the_cut_off",
    never_cut_off: "depth_limited_search.loses_the_cut_off",
    (lambda problem, limit: with_a_stack(problem, limit) or "cut off"): (
        "depth_limited_search.always_says_cut_off"
    ),
    flawed("parent"): "depth_limited_search.goes_round_loops",
    flawed("visited"): "depth_limited_search.remembers_other_branches",
    layer_by_layer: "ch01.breadth_first",
}
