"""Pictures of a case, as plain data. The report turns them into HTML and text.

A picture is a list of panels: a strip of states, or a small graph with one path marked.
"""

import sys
from collections.abc import Callable, Hashable, Iterable, Sequence
from math import isqrt
from typing import Any, Protocol, TypeAlias

from ..core import Text, say
from ..worker.plain import brief

Picture: TypeAlias = list[dict[str, Any]]

MOST_NODES = 12
START, GOAL = say("verdict.start", "start"), say("verdict.goal", "goal")
EXPECTED = say("verdict.expected", "Expected")
RETURNED = say("verdict.you_returned", "You returned")


class GraphLike(Protocol):
    """What a picture needs of a graph. `graphs.Graph` has it."""

    nodes: tuple[Any, ...]
    edges: tuple[tuple[Any, ...], ...]  # Each is (tail, head, cost).
    start: Any
    goal: Any
    directed: bool


def states(
    problem: Any, shown: Iterable[Any], captions: Sequence[Text] | None = None, title: Text = ""
) -> Picture:
    """States side by side, each as the problem draws it. Add two pictures to stack them."""
    return strip(map(getattr(problem, "picture", brief), shown), captions, title)


def tiles(
    boards: Iterable[Sequence[int]], captions: Sequence[Text] | None = None, title: Text = ""
) -> Picture:
    """Square sliding-puzzle boards side by side."""

    def rows(board: Sequence[int]) -> list[list[str]]:
        labels, width = [str(tile or "") for tile in board], isqrt(len(board))
        return [labels[first : first + width] for first in range(0, len(board), width)]

    return strip(map(rows, boards), captions, title)


def strip(
    drawn: Iterable[Text | list[list[str]]],
    captions: Sequence[Text] | None = None,
    title: Text = "",
) -> Picture:
    """Texts or grids of labels side by side."""
    items = list(drawn)
    labels = list(captions or [""] * len(items))
    return [{"kind": "states", "title": title, "states": items, "captions": labels}]


def graph(
    problem: GraphLike,
    expected: Sequence[Hashable] | None = None,
    returned: Sequence[Hashable] | None = None,
    h: Callable[[Any], float] | None = None,
) -> Picture:
    """A small graph, once for each path given. A large one has no picture."""
    nodes = problem.nodes
    if len(nodes) > MOST_NODES:
        return []
    number = nodes.index
    has_unit_costs = all(cost == 1 for _, _, cost in problem.edges)
    panel = {
        "kind": "graph",
        "nodes": [str(node) for node in nodes],
        "edges": [
            [number(tail), number(head), "" if has_unit_costs else numeral(cost)]
            for tail, head, cost in problem.edges
        ],
        "directed": problem.directed,
        "start": number(problem.start),
        "goal": number(problem.goal),
        "h": [numeral(h(node)) if h and any(map(h, nodes)) else "" for node in nodes],
    }
    panels = [
        panel
        | {
            "title": title,
            "is_returned": title is RETURNED,
            "path": [number(node) for node in path[: 4 * MOST_NODES]],
        }
        for title, path in [(EXPECTED, expected), (RETURNED, returned)]
        if path and set(path) <= set(nodes)
    ]
    return panels or [panel | {"title": "", "is_returned": False, "path": []}]


def numeral(number: float) -> str:
    """A cost as people write it, without the noise of floating point.

    >>> numeral(0.1 + 0.2), numeral(3.0)
    ('0.3', '3')
    """
    return brief(number) if abs(number) > sys.float_info.max else f"{float(number):.10g}"
