"""Repair an IDA* that takes a goal too early, and raises its threshold too far."""

from collections.abc import Iterator
from random import Random
from typing import Any

from course_lib.checks.exercise import Case, Exercise, Run, Wrong, same
from course_lib.checks.graphs import Graph, random_estimates, random_graphs, small_graphs
from course_lib.checks.pictures import numeral

from ._cases import method_case, on_graph, solved
from ._mistakes import add_threshold_mistakes

exercise = Exercise("repair")


def judge(case: Case, run: Run) -> Wrong | None:
    if same(run.value, None if case.expect is None else float(case.expect)):
        return None
    if case.expect is None:
        return Wrong("should return None here, since no path leads to the goal.", "None")
    return Wrong(
        f"answered {run.shown}, but the cheapest path costs {numeral(case.expect)}.", "", ""
    )


def make(problem: Any, h: Any, **keywords: Any) -> Case:
    result, budget = solved(problem, h)
    return Case(problem, h, expect=result.cost, judge=judge, budget=budget, **keywords)


def in_both_orders(edges: list[tuple[str, str, int]]) -> Iterator[Case]:
    for order in (edges, edges[::-1]):
        yield on_graph(make, Graph(order, "S", "G", directed=True))


@exercise.part("A dear move straight into the goal", points=1)
def dear_last_move(rng: Random) -> Iterator[Case]:
    # The goal comes first among the successors, so the last f to be cut off is the smallest.
    for direct in (3, *sorted(rng.sample(range(4, 20), 3))):
        edges = [("S", "G", direct), ("S", "A", 1), ("A", "G", rng.randint(1, direct - 2))]
        yield on_graph(make, Graph(edges, "S", "G", directed=True))
    yield method_case(make)


@exercise.part("Several nodes cut off in one round", points=1)
def several_cut_off(rng: Random) -> Iterator[Case]:
    # Every move into the goal is cheap, so taking the goal early does no harm.
    for dear in (3, *sorted(rng.sample(range(4, 20), 3))):
        routes = [("S", "A", dear), ("A", "G", 1), ("S", "B", 1), ("B", "G", 1)]
        yield from in_both_orders([*routes, ("S", "X", dear + 2)])
        yield from in_both_orders([("S", "X", dear + 2), *routes])
    yield method_case(make)


@exercise.part("Any graph", points=2)
def any_graph(rng: Random) -> Iterator[Case]:
    yield from (on_graph(make, graph) for graph in small_graphs(4))
    for directed in (False, True):
        for graph in random_graphs(rng, 70, (3, 6), (0.2, 0.5, 1, 1.25, 3), directed):
            yield on_graph(make, graph, random_estimates(rng, graph))
    # Only the estimates keep a search out of the many paths through this dead end.
    swamp = [(tail, head, 1) for tail in range(1, 14) for head in range(tail + 1, 14)]
    graph = Graph([(0, 1, 1), *swamp, (0, 14, 20)], 0, 14, directed=True)
    about = "one road to the goal, beside a large dead end where h is high"
    yield make(graph, lambda state: 0 if state in (0, 14) else 50, about=about)
    yield method_case(make)


add_threshold_mistakes(exercise, make)
