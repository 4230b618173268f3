"""Places a small graph for a verdict's picture, without loading a plotting library.

The nodes lie on an ellipse, so that no edge passes through a node.
"""

from cmath import exp, pi
from itertools import combinations, pairwise
from typing import Any

from ...core import Text
from ..pictures import GOAL, START

NODE_RADIUS = 15
MARGIN = complex(62, 48)
LABEL_PLACES = (0.5, 0.36, 0.64, 0.26, 0.74)
ROOM_FOR_A_LABEL = 16


def lay_out(panel: dict[str, Any]) -> dict[str, Any]:
    """The size, nodes and edges of a graph panel, in pixels. A point is a complex number."""
    count = len(panel["nodes"])
    half = complex(58 + 11 * count, 26 + 9 * count if count > 2 else 0) * (count > 1)
    order = _untangled(count, [edge[:2] for edge in panel["edges"]], panel["start"])
    outward = {node: -exp(2j * pi * place / count) for place, node in enumerate(order)}
    spots = {
        node: MARGIN + half + complex(way.real * half.real, way.imag * half.imag)
        for node, way in outward.items()
    }
    nodes = [
        {
            "at": spots[node],
            "label": label,
            "on_path": node in panel["path"],
            "is_goal": node == panel["goal"],
            "notes": _notes(panel, node, spots[node], outward[node]),
        }
        for node, label in enumerate(panel["nodes"])
    ]
    return {"size": 2 * (MARGIN + half), "nodes": nodes, "edges": _edges(panel, spots)}


def _untangled(count: int, edges: list[list[int]], start: int) -> list[int]:
    """An order round the ellipse with few crossings, found by swapping pairs."""

    def tangle(order: list[int]) -> int:
        chords = {tuple(sorted(map(order.index, edge))) for edge in edges}
        return sum(a < c < b < d for (a, b), (c, d) in combinations(sorted(chords), 2))

    order = sorted(range(count), key=lambda node: node != start)
    for i, j in [*combinations(range(1, count), 2)] * 2:
        swapped = order.copy()
        swapped[i], swapped[j] = order[j], order[i]
        order = min(order, swapped, key=tangle)
    return order


def _notes(
    panel: dict[str, Any], node: int, at: complex, outward: complex
) -> list[tuple[complex, Text]]:
    ends = [(START, panel["start"]), (GOAL, panel["goal"])]
    lines: list[Text] = [label for label, end in ends if end == node]
    if panel["h"][node]:
        lines.append(f"h={panel['h'][node]}")
    centre = at + complex(outward.real * 40, outward.imag * (19 + 7 * len(lines)))
    return [(centre + 14j * (n - (len(lines) - 1) / 2), line) for n, line in enumerate(lines)]


def _edges(panel: dict[str, Any], spots: dict[int, complex]) -> list[dict[str, Any]]:
    directed, steps = panel["directed"], set(pairwise(panel["path"]))
    pairs = {(tail, head) for tail, head, _ in panel["edges"]}
    drawn: list[dict[str, Any]] = []
    for tail, head, cost in panel["edges"]:
        if tail == head:
            continue
        along = (spots[head] - spots[tail]) / abs(spots[head] - spots[tail])
        aside = 6j * along * (directed and (head, tail) in pairs)
        start = spots[tail] + aside + NODE_RADIUS * along
        end = spots[head] + aside - (NODE_RADIUS + 2 * directed) * along
        places = [start + share * (end - start) + aside / 2 for share in LABEL_PLACES]
        taken = [edge["label_at"] for edge in drawn]
        for a, b in pairs - {(tail, head), (head, tail)}:  # A label on a crossing has two meanings.
            taken += [spots[a] + (spots[b] - spots[a]) * step / 20 for step in range(1, 20)]
        drawn.append(
            {
                "start": start,
                "end": end - 8 * along * directed,
                "tip": [end, end - (11 + 5j) * along, end - (11 - 5j) * along] if directed else [],
                "label": cost,
                "label_at": max(places, key=lambda place: _room(place, taken)),
                "on_path": (tail, head) in steps or (not directed and (head, tail) in steps),
            }
        )
    return sorted(drawn, key=lambda edge: edge["on_path"])


def _room(place: complex, taken: list[complex]) -> float:
    return min([ROOM_FOR_A_LABEL, *(abs(place - other) for other in taken)])
