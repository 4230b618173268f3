"""The searches that this chapter's checks run: the right one, and the one-node variants."""

from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterable
from math import inf
from typing import Any, TypeAlias

from course_lib.checks.graphs import Graph, distances_to_goal
from course_lib.core import say
from course_lib.search import InputError

Moves: TypeAlias = Callable[[Any], Iterable[Any]]


def fewest(graph: Graph) -> float | None:
    """The moves on a shortest path, or None."""
    moves = distances_to_goal(graph)[graph.start]
    return None if moves == inf else moves


def shortest_ways(
    start: Hashable, goal: Hashable, forward: Moves, backward: Moves
) -> tuple[int, int]:
    """The fewest moves, and how many sequences of moves are that short; (0, 0) if there is none."""
    layers, seen = [Counter([start]), Counter([goal])], [{start}, {goal}]
    moves = 0
    while all(layers):
        if ways := sum(count * layers[1][state] for state, count in layers[0].items()):
            return moves, ways
        side = len(layers[1]) < len(layers[0])
        reached: Counter[Hashable] = Counter()
        for state, count in layers[side].items():
            for child in (forward, backward)[side](state):
                if child not in seen[side]:
                    reached[child] += count
        seen[side].update(reached)
        layers[side], moves = reached, moves + 1
    return 0, 0


def one_node_at_a_time(graph: Graph, by_length: bool = False) -> int | None:
    """The flawed search. The sides take turns, or the shorter queue goes next if `by_length`."""
    if graph.start == graph.goal:
        return 0
    queues = (deque([graph.start]), deque([graph.goal]))
    depths = ({graph.start: 0}, {graph.goal: 0})
    side = 1
    while all(queues):
        side = len(queues[1]) < len(queues[0]) if by_length else 1 - side
        state, mine, theirs = queues[side].popleft(), depths[side], depths[1 - side]
        for child, _ in sorted((graph.successors, graph.predecessors)[side](state)):
            if child in theirs:
                return mine[state] + 1 + theirs[child]
            if child not in mine:
                mine[child] = mine[state] + 1
                queues[side].append(child)
    return None


def read_graph(value: Any, most_nodes: int, directed: bool) -> Graph:
    """The graph in a learner's `(edges, start, goal)`, or an InputError that says what is wrong."""
    match value:
        case (tuple() | frozenset() as edges, start, goal):
            pass
        case _:
            raise InputError(
                say(
                    "ch04.not_a_triple",
                    "The value should be `(edges, start, goal)`, with the edges in a list.",
                )
            )
    for edge in edges:
        if not (isinstance(edge, tuple) and len(edge) == 2):
            raise InputError(
                say(
                    "ch04.not_an_edge",
                    "An edge should be a pair of nodes, not `{edge}`.",
                    edge=f"{edge!r:.40}",
                )
            )
    for node in (start, goal, *(node for edge in edges for node in edge)):
        if not (isinstance(node, int) and 0 <= node < most_nodes):
            raise InputError(
                say(
                    "ch04.not_a_node",
                    "A node should be a number from 0 to {last}, not `{node}`.",
                    last=most_nodes - 1,
                    node=f"{node!r:.40}",
                )
            )
    return Graph(sorted(set(edges)), start, goal, directed=directed)
