"""Write IDA*."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from course_lib.checks.boards import walked_back
from course_lib.checks.exercise import Ask, Case, Exercise, Run
from course_lib.checks.graphs import (
    Graph,
    chain,
    distances_to_goal,
    random_estimates,
    random_graphs,
    small_graphs,
)
from course_lib.checks.paths import path_case, path_cost
from course_lib.core import say
from course_lib.puzzles import SlidingPuzzle, manhattan

from ._cases import method_case, on_graph, shortcut, solved
from ._mistakes import add_other_mistakes, add_threshold_mistakes

exercise = Exercise("write")


def make(problem: Any, h: Any, **keywords: Any) -> Case:
    result, budget = solved(problem, h)
    return path_case(problem, h, expect=result.path, budget=budget, **keywords)


def has_a_path(graph: Graph) -> bool:
    return distances_to_goal(graph)[graph.start] < float("inf")


def with_paths(rng: Random, count: int, costs: Sequence[float]) -> Iterator[Case]:
    both = [
        *random_graphs(rng, count, (3, 6), costs),
        *random_graphs(rng, count, (3, 7), costs, True),
    ]
    for graph in sorted(filter(has_a_path, both), key=lambda graph: len(graph.edges)):
        yield on_graph(make, graph, random_estimates(rng, graph))


@exercise.part(say("ida_star_path.part_whole_costs", "Whole-number costs"), points=3)
def whole_costs(rng: Random) -> Iterator[Case]:
    yield from (on_graph(make, graph) for graph in filter(has_a_path, small_graphs(3)))
    yield from (on_graph(make, graph) for graph in shortcut(3, 1, 1))
    yield from (on_graph(make, graph) for graph in filter(has_a_path, small_graphs(4)))
    yield on_graph(make, Graph([((1,), ()), ((), (2,))], (1,), (2,)))
    # A cut-off dead end, listed between the two ways to the goal, tempts the wrong threshold.
    for order in ("GXA", "AXG", "GAX", "XAG", "XGA", "AGX"):
        costs = {"G": 3, "A": 1, "X": 4}
        edges = [*(("S", node, costs[node]) for node in order), ("A", "G", 1)]
        yield on_graph(make, Graph(edges, "S", "G", directed=True))
    yield from with_paths(rng, 50, costs=(1, 2, 3, 5))
    yield method_case(make)


@exercise.part(say("ida_star_path.part_any_costs", "Any positive costs"), points=2)
def any_costs(rng: Random) -> Iterator[Case]:
    for costs in ((0.8, 0.2, 0.2), (1.5, 0.5, 0.75), (0.003, 0.001, 0.001), (3e10, 1e10, 1e10)):
        yield from (on_graph(make, graph) for graph in shortcut(*costs))
    yield from with_paths(rng, 40, costs=(0.1, 0.25, 0.3, 0.5, 0.7, 1.5))
    yield method_case(make)


@exercise.part(say("ida_star_path.part_no_path", "Knowing when there is no path"), points=1)
def no_path(rng: Random) -> Iterator[Case]:
    graphs = [*small_graphs(4), *random_graphs(rng, 40, (4, 6), (1, 2, 3), directed=True)]
    yield from (on_graph(make, graph, random_estimates(rng, graph)) for graph in graphs)
    yield method_case(make)


@exercise.part(
    say("ida_star_path.part_puzzles", "Long paths and sliding puzzles, within the budget"), points=2
)
def puzzles(rng: Random) -> Iterator[Case]:
    def on_board(board: Any, goal: Any) -> Case:
        problem = SlidingPuzzle(board, goal)
        about = say("ida_star_path.puzzle", "this board, with Manhattan distance as h")
        return make(problem, manhattan(problem), about=about)

    for moves in (2, 4, 8, 12, 16, 20):
        for goal in ("123456780", "123804765"):
            yield on_board(walked_back(rng, SlidingPuzzle(goal, goal), moves), goal)
    yield on_board("845201376", "123804765")
    corridor = say(
        "ida_star_path.corridor",
        "the states 0 to 120 in a line, where h is half of the remaining distance",
    )
    yield make(chain(120), lambda state: (120 - state) // 2, about=corridor)
    yield method_case(make)


@exercise.mistake(
    say("ida_star_path.never_pops", "A failed branch left on the path"),
    "3.2",
    say(
        "ida_star_path.never_pops_advice",
        "The path that it returns still holds a state from a branch that led nowhere. What must "
        "happen to the path when the search below a child finds nothing?",
    ),
)
def never_pops(case: Case, run: Run, ask: Ask) -> bool:
    problem, path = case.args[0], run.value
    if not isinstance(path, tuple) or path[:1] != (problem.start,) or len(set(path)) < len(path):
        return False
    # In this order, a state is known to be the problem's before its moves are asked for.
    is_from_the_tree = all(
        any(path_cost(problem, (earlier, path[place])) for earlier in path[:place])
        for place in range(1, len(path))
    )
    return is_from_the_tree and problem.is_goal(path[-1]) and path_cost(problem, path) is None


add_threshold_mistakes(exercise, make)
add_other_mistakes(exercise, make)
