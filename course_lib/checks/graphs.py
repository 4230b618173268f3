"""Graphs for cases: every small one, seeded random ones, and estimates that are admissible."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import combinations, count, permutations
from math import inf
from random import Random
from typing import Any

from ..core import Message, Text, listed, say, say_count
from .exercise import Case

Moves = dict[Hashable, list[tuple[Hashable, float]]]

MOST_EDGES_LISTED = 20
LONGEST_TABLE = 600  # In characters.


class Graph:
    """A problem given by edges (a, b) or (a, b, cost), whose moves come in that order.

    It needs no networkx, which would take a worker longer to load than a check takes to run.
    """

    def __init__(
        self, edges: Iterable[Sequence[Any]], start: Any, goal: Any, directed: bool = False
    ) -> None:
        self.edges = tuple((*edge, 1)[:3] for edge in edges)
        self.start, self.goal, self.directed = start, goal, directed
        ends = (node for edge in self.edges for node in edge[:2])
        self.nodes = tuple(dict.fromkeys([start, *ends, goal]))
        self._out: Moves = {node: [] for node in self.nodes}
        self._in: Moves = {node: [] for node in self.nodes} if directed else self._out
        for tail, head, cost in self.edges:
            self._out[tail].append((head, cost))
            if directed or tail != head:
                self._in[head].append((tail, cost))

    @property
    def has_unit_costs(self) -> bool:
        return all(cost == 1 for _, _, cost in self.edges)

    def is_goal(self, state: Any) -> bool:
        return bool(state == self.goal)

    def successors(self, state: Any) -> Iterator[tuple[Any, float]]:
        return self._moves(self._out, state)

    def predecessors(self, state: Any) -> Iterator[tuple[Any, float]]:
        return self._moves(self._in, state)

    def _moves(self, moves: Moves, state: Any) -> Iterator[tuple[Any, float]]:
        if state not in moves:
            raise ValueError(
                say(
                    "graph.not_a_state", "{state} is not a state of this problem", state=repr(state)
                )
            )
        return iter(moves[state])

    def in_words(self) -> Message:
        """Its edges, start and goal."""
        edges, start, goal = self.edges_in_words(), str(self.start), str(self.goal)
        return say(
            "graph.whole", "{edges}, from {start} to {goal}", edges=edges, start=start, goal=goal
        )

    def edges_in_words(self) -> Message:
        """Its first edges, with their costs unless every cost is 1."""
        link, has_unit_costs = "→" if self.directed else "–", self.has_unit_costs

        def in_words(tail: Any, head: Any, cost: float) -> Text:
            edge = f"{tail}{link}{head}"
            if has_unit_costs:
                return edge
            return say("graph.edge", "{edge} (cost {cost:.10g})", edge=edge, cost=float(cost))

        if not self.edges:
            return say("graph.no_edges", "no edges")
        edges = listed((in_words(*edge) for edge in self.edges[:MOST_EDGES_LISTED]), "commas")
        if (more := len(self.edges) - MOST_EDGES_LISTED) <= 0:
            return say("graph.edges", "edges {edges}", edges=edges)
        return say_count(
            "graph.edges_and_more",
            "edges {edges} and {count} more",
            "edges {edges} and {count:,} more",
            more,
            edges=edges,
        )

    def __repr__(self) -> str:
        return str(self.in_words())


class Estimates(dict[Any, float]):
    """A heuristic given as a table."""

    def __call__(self, state: Any) -> float:
        if state not in self:
            raise ValueError(
                say(
                    "graph.h_of_no_state",
                    "h takes a state of the problem, and {state} is not one",
                    state=repr(state),
                )
            )
        return self[state]

    def in_words(self) -> Text:
        """Its values."""
        if not any(self.values()):
            return say("graph.h_is_zero", "h = 0 everywhere")
        values = ", ".join(f"h({state}) = {float(h):.10g}" for state, h in self.items())
        return values[:LONGEST_TABLE]

    def __repr__(self) -> str:
        return str(self.in_words())


def small_graphs(most_nodes: int, directed: bool = False) -> Iterator[Graph]:
    """Every graph on the nodes 0 to n − 1, from the first to the last, smallest first.

    >>> len(list(small_graphs(4))), len(list(small_graphs(3, directed=True)))
    (75, 69)
    """
    for nodes in range(1, most_nodes + 1):
        pairs = list((permutations if directed else combinations)(range(nodes), 2))
        for size in range(len(pairs) + 1):
            for edges in combinations(pairs, size):
                yield Graph(edges, 0, nodes - 1, directed)


def random_graphs(
    rng: Random,
    count: int,
    nodes: tuple[int, int] = (4, 9),
    costs: Sequence[float] = (1,),
    directed: bool = False,
) -> list[Graph]:
    """Sparse graphs with the start and the goal anywhere, smallest first. Some have no path."""

    def one() -> Graph:
        size = rng.randint(*nodes)
        pairs = list((permutations if directed else combinations)(range(size), 2))
        wanted = rng.randint(size - 1, size * (5 if directed else 3) // 2)
        edges = [(*pair, rng.choice(costs)) for pair in rng.sample(pairs, min(wanted, len(pairs)))]
        start, goal = rng.sample(range(size), 2)
        return Graph(edges, start, goal, directed)

    return sorted((one() for _ in range(count)), key=lambda g: (len(g.nodes), len(g.edges)))


def chain(moves: int, directed: bool = False) -> Graph:
    """The states 0 to `moves` in a line."""
    return Graph([(node, node + 1) for node in range(moves)], 0, moves, directed)


def distances_to_goal(graph: Graph) -> dict[Any, float]:
    """The cost of a cheapest path from each node to the goal, infinite where there is none."""
    distances = dict.fromkeys(graph.nodes, inf)
    order = count()
    queue: list[tuple[float, int, Any]] = [(0, next(order), graph.goal)]
    while queue:
        distance, _, node = heappop(queue)
        if distance < distances[node]:
            distances[node] = distance
            for before, cost in graph.predecessors(node):
                heappush(queue, (distance + cost, next(order), before))
    return distances


def random_estimates(rng: Random, graph: Graph) -> Estimates:
    """An admissible h that is often inconsistent. It is a whole number if the distance is."""

    def estimate(distance: float) -> float:
        if distance == inf:
            return rng.randint(0, 3)
        if isinstance(distance, int):
            return rng.choice([0, rng.randint(0, distance), distance])
        return rng.choice([0, distance / 2, distance])

    return Estimates({node: estimate(d) for node, d in distances_to_goal(graph).items()})


def shrinking(make_case: Callable[[Graph], Case], graph: Graph) -> Case:
    """`make_case(graph)`, which on a failure shrinks to the fewest edges that still fail."""

    def with_one_edge_fewer() -> Iterator[Case]:
        for dropped in range(len(graph.edges)):
            edges = graph.edges[:dropped] + graph.edges[dropped + 1 :]
            yield shrinking(make_case, Graph(edges, graph.start, graph.goal, graph.directed))

    case = make_case(graph)
    case.smaller = with_one_edge_fewer
    return case
