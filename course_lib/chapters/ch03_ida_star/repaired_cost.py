"""Repair an IDA* that takes a goal too early, and raises its threshold too far."""

from collections.abc import Iterator
from random import Random
from typing import Any

from course_lib.checks.exercise import Case, Exercise
from course_lib.checks.graphs import Graph, random_estimates, random_graphs, small_graphs
from course_lib.checks.paths import cost_judge
from course_lib.core import say

from ._cases import method_case, on_graph, solved
from ._mistakes import add_threshold_mistakes

exercise = Exercise("repair")


def make(problem: Any, h: Any, **keywords: Any) -> Case:
    result, budget = solved(problem, h)
    cost = None if result.cost is None else float(result.cost)  # As a float, it allows rounding.
    return Case(problem, h, expect=cost, judge=cost_judge(), budget=budget, **keywords)


def in_both_orders(edges: list[tuple[str, str, int]]) -> Iterator[Case]:
    for order in (edges, edges[::-1]):
        yield on_graph(make, Graph(order, "S", "G", directed=True))


@exercise.part(
    say("repaired_cost.part_expensive_last_move", "An expensive move straight into the goal"),
    points=1,
    seed="A dear move straight into the goal",
)
def expensive_last_move(rng: Random) -> Iterator[Case]:
    # The goal comes first among the successors, so the last f to be cut off is the smallest.
    for direct in (3, *sorted(rng.sample(range(4, 20), 3))):
        edges = [("S", "G", direct), ("S", "A", 1), ("A", "G", rng.randint(1, direct - 2))]
        yield on_graph(make, Graph(edges, "S", "G", directed=True))
    yield method_case(make)


@exercise.part(
    say("repaired_cost.part_several_cut_off", "Several nodes cut off in one round"), points=1
)
def several_cut_off(rng: Random) -> Iterator[Case]:
    # Every move into the goal is cheap, so taking the goal early does no harm.
    for high in (3, *sorted(rng.sample(range(4, 20), 3))):
        routes = [("S", "A", high), ("A", "G", 1), ("S", "B", 1), ("B", "G", 1)]
        yield from in_both_orders([*routes, ("S", "X", high + 2)])
        yield from in_both_orders([("S", "X", high + 2), *routes])
    yield method_case(make)


@exercise.part(say("repaired_cost.part_any_graph", "Any graph"), points=2)
def any_graph(rng: Random) -> Iterator[Case]:
    yield from (on_graph(make, graph) for graph in small_graphs(4))
    for directed in (False, True):
        for graph in random_graphs(rng, 70, (3, 6), (0.2, 0.5, 1, 1.25, 3), directed):
            yield on_graph(make, graph, random_estimates(rng, graph))
    # Only the estimates keep a search out of the many paths through this dead end.
    swamp = [(tail, head, 1) for tail in range(1, 14) for head in range(tail + 1, 14)]
    graph = Graph([(0, 1, 1), *swamp, (0, 14, 20)], 0, 14, directed=True)
    about = say(
        "repaired_cost.dead_end", "one road to the goal, beside a large dead end where h is high"
    )
    yield make(graph, lambda state: 0 if state in (0, 14) else 50, about=about)
    yield method_case(make)


add_threshold_mistakes(exercise, make)
