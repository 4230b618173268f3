# ruff: noqa: RET503 (a loop over count() never falls through)
from itertools import count
from types import SimpleNamespace

from course_lib.checks.graphs import random_graphs, small_graphs
from course_lib.checks.paths import path_case
from tests.checks.answers._deepening import breadth_first, deepening, library_search


def stack_of_paths(problem):
    """No recursion, last child first, tuples for paths."""
    for limit in count():
        stack, cut = [(problem.start,)], False
        while stack:
            path = stack.pop()
            if problem.is_goal(path[-1]):
                return path
            if len(path) > limit:
                cut = True
            else:
                stack += [(*path, s) for s, _ in problem.successors(path[-1]) if s not in path]
        if not cut:
            return None


def generator_of_layers(problem):
    """Tests only the deepest layer, and prints as it goes."""

    def paths(path, moves):
        if moves == 0:
            yield path
            return
        for child, _ in problem.successors(path[-1]):
            if child not in path:
                yield from paths([*path, child], moves - 1)

    for limit in count():
        print("limit", limit)
        path = None
        for path in paths([problem.start], limit):
            if problem.is_goal(path[-1]):
                return path
        if path is None:
            return None


def looks_past_the_limit(problem):
    """Starts at limit 1, and expands a node at the limit to see whether it is really cut off."""

    def search(state, left, on_path):
        if problem.is_goal(state):
            return [state], False
        children = [s for s, _ in problem.successors(state) if s not in on_path and s != state]
        if left == 0:
            return None, bool(children)
        cut = False
        for child in children:
            rest, below = search(child, left - 1, on_path | {state})
            if rest is not None:
                return [state, *rest], False
            cut |= below
        return None, cut

    for limit in count(1):
        path, cut = search(problem.start, limit, frozenset())
        if path is not None or not cut:
            return path


def table_of_depths(problem):
    """Extra sound pruning, and it stops when a round reaches no new state."""

    def search(path, limit, depths):
        if depths.get(path[-1], limit + 2) <= len(path):
            return None
        depths[path[-1]] = len(path)
        if problem.is_goal(path[-1]):
            return path
        for child, _ in problem.successors(path[-1]) if len(path) <= limit else ():
            if found := search([*path, child], limit, depths):
                return found
        return None

    reached = 0
    for limit in count():
        depths = {}
        path = search([problem.start], limit, depths)
        if path or len(depths) == reached:
            return path
        reached = len(depths)


def plain_depth_first(problem):
    def search(path):
        if problem.is_goal(path[-1]):
            return path
        onward = (search([*path, s]) for s, _ in problem.successors(path[-1]) if s not in path)
        return next(filter(None, onward), None)

    return search([problem.start])


def marks_on_entry_for_good(problem):
    seen = set()

    def search(state, left):
        if state in seen:
            return None
        seen.add(state)
        if problem.is_goal(state):
            return [state]
        for child, _ in problem.successors(state) if left else ():
            if rest := search(child, left - 1):
                return [state, *rest]
        return None

    return next(filter(None, (search(problem.start, limit) for limit in range(50))), None)


def compares_with_the_goal(problem):
    goal = problem.goal
    moves = SimpleNamespace(start=problem.start, successors=problem.successors)
    moves.is_goal = lambda state: state == goal
    return stack_of_paths(moves)


def backwards(problem):
    path = stack_of_paths(problem)
    return path and path[::-1]


def counts_moves(problem):
    path = stack_of_paths(problem)
    return path and len(path) - 1


RIGHT = [
    stack_of_paths,
    generator_of_layers,
    looks_past_the_limit,
    table_of_depths,
    deepening(order=reversed),
]
ACROSS_BRANCHES = "iddfs_path.remembers_other_branches"
JUMPS = "iddfs_path.skips_limits"
GIVES_UP = "iddfs_path.stops_early"
WRONG = {
    deepening(unpack=False): "iddfs_path.keeps_the_cost",
    compares_with_the_goal: "iddfs_path.reads_the_goal",
    deepening(stop="not on a find"): "iddfs_path.drops_the_result",
    deepening(stop="first child"): "iddfs_path.tries_one_child",
    deepening(stop="first cut"): "iddfs_path.tries_one_child",
    deepening(test_start=False): "iddfs_path.skips_the_start",
    deepening(falsy=True): "iddfs_path.drops_falsy_states",
    deepening(undo=False): "iddfs_path.keeps_dead_ends",
    plain_depth_first: "iddfs_path.never_turns_back",
    deepening(limits=lambda: count(10)): JUMPS,
    deepening(limits=lambda: count(2)): JUMPS,
    deepening(limits=lambda: count(0, 2)): JUMPS,
    deepening(visited="rounds"): "iddfs_path.remembers_earlier_rounds",
    marks_on_entry_for_good: GIVES_UP,
    deepening(stop="at once"): GIVES_UP,
    deepening(stop="last child"): "iddfs_path.forgets_a_cut_off",
    deepening(visited="branches"): ACROSS_BRANCHES,
    deepening(visited="branches", order=reversed): ACROSS_BRANCHES,
    deepening(visited="when expanded"): ACROSS_BRANCHES,
    deepening(limits=lambda: range(25)): "iddfs_path.has_a_cap",
    deepening(limits=lambda: range(31)): "iddfs_path.has_a_cap",
    deepening(limits=lambda: range(200)): "iddfs_path.has_a_cap",
    deepening(stop="never"): "iddfs_path.deepens_for_ever",
    deepening(stop="never", limits=lambda: range(1000)): "iddfs_path.deepens_for_ever",
    deepening(prune="itself"): "iddfs_path.walks_back",
    deepening(prune="parent"): "iddfs_path.walks_round_loops",
    breadth_first: "ch01.breadth_first",
    library_search: None,
    backwards: None,
    counts_moves: None,
}


def further_cases(rng):
    graphs = [*small_graphs(5), *random_graphs(rng, 300, directed=True)]
    return [path_case(graph, budget=5_000) for graph in graphs]
