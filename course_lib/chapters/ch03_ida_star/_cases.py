"""Cases and budgets for answers that are IDA*."""

from collections.abc import Callable, Iterator
from typing import Any

from course_lib.checks.exercise import Case
from course_lib.checks.graphs import Estimates, Graph, shrinking
from course_lib.core import say
from course_lib.search import Result, ida_star, zero
from course_lib.search.ida import whole_round

ROOM_FOR_VARIANTS = 3
MOST_HELD = 100

MakeCase = Callable[..., Case]


class EndlessTree:
    """Three children to a node, numbered level by level, with one goal six moves down."""

    start, goal = 0, 900

    def is_goal(self, state: int) -> bool:
        return state == self.goal

    def successors(self, state: int) -> Iterator[tuple[int, int]]:
        return ((3 * state + child, 1) for child in (1, 2, 3))


def solved(problem: Any, h: Any) -> tuple[Result[Any], int]:
    """IDA*'s result, and a budget that it keeps to in any order of moves, with room to spare."""
    result = ida_star(problem, h)
    expanded = result.stats.expanded + whole_round(problem, h, result.thresholds[-1]).expanded
    if isinstance(problem, Graph):  # Adding 1 wastes rounds, but it is for fractions to fail it.
        expanded *= 5
    return result, ROOM_FOR_VARIANTS * expanded + 100


def on_graph(make: MakeCase, graph: Graph, h: Estimates | None = None) -> Case:
    """A case that shrinks. Dropping an edge shortens no path, so h stays admissible."""

    def case(smaller: Graph) -> Case:
        return make(smaller, Estimates({node: h[node] if h else 0 for node in smaller.nodes}))

    return shrinking(case, graph)


def method_case(make: MakeCase) -> Case:
    """Fails a search that keeps a frontier, or one that never turns back."""
    about = say(
        "ch03.infinite_tree",
        "an infinite tree where each node has 3 children, with a goal 6 moves down; h = 0 "
        "everywhere",
    )
    return make(EndlessTree(), zero, held=MOST_HELD, tables=True, about=about)


def shortcut(direct: float, first: float, second: float) -> Iterator[Graph]:
    """One edge from S to G beside a path of two, with either of them tried first."""
    edges = [("S", "G", direct), ("S", "A", first), ("A", "G", second)]
    yield from (Graph(order, "S", "G", directed=True) for order in (edges, edges[::-1]))
