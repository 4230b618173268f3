"""Any networkx graph as a problem."""

from collections.abc import Hashable
from typing import Any

from ..core import say
from ..search import InputError
from ..search.requirements import require_valid_cost


class GraphProblem:
    """Get from one node to another. An edge costs its "weight", or 1 if it has none.

    The graph is copied, so later changes to it do not reach the problem.

    >>> import networkx as nx
    >>> GraphProblem(nx.path_graph(3), 0, 2).successors(1)
    ((0, 1), (2, 1))
    """

    def __init__(self, graph: Any, start: Hashable, goal: Hashable) -> None:
        if not hasattr(graph, "is_directed"):
            raise InputError(
                say(
                    "graph_problem.not_a_graph",
                    "`GraphProblem` needs a networkx graph, not a `{kind}`. "
                    "`networkx.Graph(edges)` makes one.",
                    kind=type(graph).__name__,
                )
            )
        if start not in graph:
            raise InputError(
                say(
                    "graph_problem.no_start",
                    "The start, {node}, is not a node of the graph.",
                    node=repr(start),
                )
            )
        if goal not in graph:
            raise InputError(
                say(
                    "graph_problem.no_goal",
                    "The goal, {node}, is not a node of the graph.",
                    node=repr(goal),
                )
            )
        self.graph, self.start, self.goal = graph.copy(), start, goal
        self.unit_costs = True
        for tail, head, cost in graph.edges(data="weight", default=1):
            require_valid_cost(cost, f"`{tail!r}` → `{head!r}`")
            self.unit_costs &= bool(cost == 1)
        self._out = _moves(graph)
        self._in = _moves(graph.reverse(copy=False)) if graph.is_directed() else self._out

    def is_goal(self, state: Hashable) -> bool:
        return state == self.goal

    def successors(self, state: Hashable) -> tuple[tuple[Hashable, float], ...]:
        return self._out[state]

    def predecessors(self, state: Hashable) -> tuple[tuple[Hashable, float], ...]:
        return self._in[state]

    def __repr__(self) -> str:
        return f"GraphProblem({self.graph}, start={self.start!r}, goal={self.goal!r})"


def _moves(graph: Any) -> dict[Hashable, tuple[tuple[Hashable, float], ...]]:
    return {
        node: tuple((head, cost) for _, head, cost in graph.edges([node], data="weight", default=1))
        for node in graph
    }
