"""Trees and graphs that tell one kind of deepening from another."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from random import Random
from typing import Any

from course_lib.checks.graphs import Graph, random_graphs, small_graphs

Node = tuple[int, int]

MOST_UNFOLDED = 500


class Tree:
    """A node is (depth, place in its layer), with `widths[depth]` children; deeper, `endless`."""

    start = (0, 0)

    def __init__(self, widths: Sequence[int], goals: Sequence[Node], endless: int = 0) -> None:
        self._widths, self._goals, self._endless = widths, goals, endless

    def is_goal(self, state: Node) -> bool:
        return state in self._goals

    def successors(self, state: Node) -> Iterator[tuple[Node, int]]:
        depth, place = state
        width = self._width(depth)
        return (((depth + 1, place * width + child), 1) for child in range(width))

    def _width(self, depth: int) -> int:
        return self._widths[depth] if depth < len(self._widths) else self._endless

    def __repr__(self) -> str:
        return f"Tree(widths={self._widths}, goals={self._goals}, endless={self._endless})"


def shortest_path(tree: Tree) -> list[Node]:
    """The way down to the nearest goal."""
    path = [min(tree._goals)]
    for depth in reversed(range(path[0][0])):
        path.append((depth, path[-1][1] // tree._width(depth)))
    return path[::-1]


def layer_sizes(problem: Any, deepest: float) -> list[int]:
    """How many simple paths from the start have 0, 1, ... `deepest` moves, while there are any."""
    sizes: list[int] = []
    paths = [(problem.start,)]
    while paths:
        sizes.append(len(paths))
        if len(sizes) > deepest:
            break
        paths = [
            (*p, child) for p in paths for child, _ in problem.successors(p[-1]) if child not in p
        ]
    return sizes


def both_ways(edges: Sequence[Any], start: Any, goal: Any, directed: bool = False) -> list[Graph]:
    """The graph with its moves in each order, since an answer may try them last first."""
    return [Graph(order, start, goal, directed) for order in (edges, edges[::-1])]


def varied_graphs(rng: Random) -> list[Graph]:
    """Every tiny graph, those that defeat a visited set, odd states, and random graphs."""
    graphs = [*small_graphs(4), *small_graphs(3, directed=True), *_detours(), *_odd_states()]
    graphs += random_graphs(rng, 60, nodes=(5, 9)) + random_graphs(rng, 60, (4, 8), directed=True)
    return sorted(graphs, key=lambda graph: (len(graph.nodes), graph.directed, len(graph.edges)))


def _detours() -> Iterator[Graph]:
    """A long and a short way to one junction, or to a dead end, and a tail on to the goal."""
    for long, tail, directed in product((2, 3, 4), (1, 2, 3), (False, True)):
        goal = long + tail
        main = list(pairwise(range(goal + 1)))
        for short in range(1, long):
            side = [0, *range(goal + 1, goal + short), long]
            yield from both_ways([*main, *pairwise(side)], 0, goal, directed)
        yield from both_ways([*main, (tail - 1, goal + 1)], 0, goal, directed)


def _odd_states() -> Iterator[Graph]:
    """A state that Python counts as false, at each place in a path."""
    for states in ([0, 1, 2, 3], ["", "a", "b", "c"], [(), (1,), (2,), (3,)]):
        for place in range(4):
            line = [*states[1 : place + 1], states[0], *states[place + 1 :]]
            yield Graph(list(pairwise(line)), line[0], line[-1])


def without_falsy_states(graph: Graph) -> Graph:
    """The same graph, with its states numbered from 1."""
    number = {node: place for place, node in enumerate(graph.nodes, 1)}
    edges = [(number[tail], number[head]) for tail, head, _ in graph.edges]
    return Graph(edges, number[graph.start], number[graph.goal], graph.directed)


def unfolded(graph: object) -> Graph | None:
    """The graph's search tree, with a state of its own for each path.

    None if no state repeats in it, or if it is too large to be worth trying.
    """
    if not isinstance(graph, Graph):
        return None
    paths: list[tuple[Any, ...]] = [(graph.start,)]
    edges = []
    for number, path in enumerate(paths, 1):
        if number > MOST_UNFOLDED:
            return None
        for child, _ in graph.successors(path[-1]):
            if child == graph.goal:
                edges.append((number, -1))
            elif child not in path:
                paths.append((*path, child))
                edges.append((number, len(paths)))
    repeats = len({path[-1] for path in paths}) < len(paths)
    return Graph(edges, 1, -1, directed=True) if repeats else None
