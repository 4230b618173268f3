"""Draws a small state graph, with paths through it."""

from collections.abc import Hashable, Mapping, Sequence
from itertools import pairwise
from typing import Any, TypeAlias

import networkx as nx
import numpy as np
from matplotlib.axes import Axes

from ..core import say, say_count
from ..tracing.states import number, text_of
from ..worker.plain import shorten
from . import theme
from .drawing import Drawing

Places: TypeAlias = dict[Hashable, tuple[float, float]]

MOST_NODES = 60
NODE = 30
MARGIN = (70, 54)
ROLES = {"start": say("graph.start", "start"), "goal": say("graph.goal", "goal")}


def draw_graph(
    problem: Any,
    paths: Mapping[Any, Sequence[Any] | None] | Sequence[Sequence[Any]] = (),
    *,
    notes: Any = None,
    positions: Mapping[Any, Sequence[float]] | None = None,
) -> Drawing:
    """Draw a GraphProblem, or any object with a networkx `graph`, a `start` and a `goal`.

    `paths` is a list of paths, or a dict from their names. `notes` is a dict or a function (h,
    say) that gives a text for beside each node. `positions` are (x, y) with y upwards; they may
    also be given as the nodes' "pos" attribute.
    """
    named = paths.items() if isinstance(paths, Mapping) else [("", path) for path in paths]
    routes = [(str(name), path) for name, path in named if path]
    whole = graph_of(problem)
    graph = _nearest_part(whole, problem.start)
    places, width, height = lay_out(graph, problem.start, positions)
    keys = [name for name, _ in routes if name]
    left_out = len(whole) - len(graph)
    widest = max((60 + 7.5 * len(key) for key in keys), default=0)
    figure, axes = theme.new_canvas(max(width, widest), height + 22 * (len(keys) + bool(left_out)))
    draw_edges(axes, graph, places)
    for index, (name, path) in enumerate(routes):
        colour, dashes = theme.SERIES[index % 5], theme.DASHES[index % 5]
        moves = [move for move in pairwise(path) if all(end in graph for end in move)]
        bend = 0.22 * (-1) ** index * (index // 2 + 1)
        for move in dict.fromkeys(moves):
            curve = bend if len(routes) > 1 else _bend(graph, *move)
            _arrows(axes, [move], places, curve, edge_color=colour, width=2.4, style=dashes)
        if name in keys:
            y = height + 8 + 22 * keys.index(name)
            axes.plot([12, 42], [y, y], color=colour, linestyle=dashes, linewidth=2.4)
            axes.text(50, y, name, va="center", color=theme.INK, parse_math=False)
    ends = {getattr(problem, "goal", None): theme.GREEN_TINT, problem.start: theme.BLUE_TINT}
    fills = [ends.get(node, theme.PANEL) for node in graph]
    size = (NODE * 0.75) ** 2
    nx.draw_networkx_nodes(
        graph, places, ax=axes, node_size=size, node_color=fills, edgecolors=theme.MUTED
    )
    name_nodes(axes, problem, graph, places, notes)
    if left_out:
        more = say_count(
            "graph.left_out",
            "{count:,} state further from the start is left out.",
            "{count:,} states further from the start are left out.",
            left_out,
        )
        axes.text(12, height + 8 + 22 * len(keys), str(more), va="center", color=theme.MUTED)
    axes.set(xlim=(0, figure.bbox.width), ylim=(figure.bbox.height, 0))
    alt = say_count(
        "graph.picture", "A graph of {count} state", "A graph of {count} states", len(whole)
    )
    return Drawing(figure, "; ".join([str(alt), *keys]))


def graph_of(problem: Any) -> Any:
    """The networkx graph of a problem that is given as a graph or as `edges`; otherwise None."""
    if isinstance(getattr(problem, "graph", None), nx.Graph):
        return problem.graph
    if not all(hasattr(problem, name) for name in ("nodes", "edges", "directed")):
        return None
    graph = nx.MultiDiGraph() if problem.directed else nx.MultiGraph()
    graph.add_nodes_from(problem.nodes)
    graph.add_weighted_edges_from(problem.edges)
    return graph


def lay_out(
    graph: Any,
    start: Hashable,
    positions: Mapping[Any, Sequence[float]] | None = None,
    width: float = 860,
) -> tuple[Places, float, float]:
    """Each node's place in pixels, with the start towards the left; then the width and height."""
    positions = positions or nx.get_node_attributes(graph, "pos")
    if all(np.shape(positions.get(node, ())) == (2,) for node in graph):
        points = np.array([positions[node] for node in graph], dtype=float) * (1, -1)
    else:
        points = _spread(graph, start)
    points -= points.min(axis=0)
    gaps = np.linalg.norm(points[:, None] - points, axis=2)
    closest = gaps[gaps > 0].min() if gaps.any() else 1
    extent = np.maximum(points.max(axis=0), 1e-9)
    points = points * min(88 / closest, *((width - 2 * MARGIN[0], 380) / extent)) + MARGIN
    width, height = points.max(axis=0) + MARGIN
    return {node: (x, y) for node, (x, y) in zip(graph, points, strict=True)}, width, height


def draw_edges(axes: Axes, graph: Any, places: Places) -> None:
    """Draw the moves, with their costs unless all are 1."""
    costs: dict[tuple[Any, Any], list[str]] = {}
    for tail, head, cost in graph.edges(data="weight", default=1):
        costs.setdefault((tail, head), []).append(number(cost))
    weighted = any(cost != "1" for several in costs.values() for cost in several)
    tip = "-|>" if graph.is_directed() else "-"
    for bend in {_bend(graph, *move) for move in costs}:
        moves = [move for move in costs if _bend(graph, *move) == bend]
        _arrows(axes, moves, places, bend, edge_color=theme.MUTED, arrowstyle=tip)
    for (tail, head), several in costs.items():
        bend = _bend(graph, tail, head)
        (x, y), (x2, y2) = places[tail], places[head]
        if tail == head:
            ring: Any = {"markerfacecolor": "none", "color": theme.MUTED, "zorder": 1}
            axes.plot(x + NODE / 2, y - NODE / 3, "o", markersize=NODE / 2, **ring)
            x, y = x2, y2 = x + NODE * 0.85, y - NODE * 0.6
        if weighted:
            middle = (x + x2 - bend * (y2 - y)) / 2, (y + y2 + bend * (x2 - x)) / 2
            _write(axes, *middle, ", ".join(several), 9, theme.INK, backed=True)


def name_nodes(axes: Axes, problem: Any, graph: Any, places: Places, notes: Any = None) -> None:
    """Write each node's name on it; and beside it, its note and whether it is start or goal."""
    for state, (x, y) in places.items():
        name = shorten(text_of(state), 12)
        _write(axes, x, y, name, 10.5 if len(name) < 3 else 8.5, theme.INK)
        roles = [str(word) for role, word in ROLES.items() if getattr(problem, role, None) == state]
        note = "" if notes is None else notes(state) if callable(notes) else notes.get(state, "")
        if lines := [line for line in (" = ".join(roles), number(note)) if line]:
            dx, dy = _free_side(graph, places, state)
            reach = NODE / 2 + 9 + 3.6 * max(map(len, lines)), NODE / 2 + 8 + 7 * len(lines)
            colour = theme.MUTED if note == "" else theme.PURPLE
            _write(axes, x + dx * reach[0], y + dy * reach[1], "\n".join(lines), 9, colour)


def _free_side(graph: Any, places: Places, state: Hashable) -> tuple[float, float]:
    """The direction from a node that is clearest of its edges."""
    ways = [np.subtract(places[other], places[state]) for other in nx.all_neighbors(graph, state)]
    ways = [way / np.hypot(*way) if way.any() else np.array((0.8, -0.6)) for way in ways]
    sides = [(0, -1), (0, 1), (-1, 0), (1, 0), (-0.8, -0.8), (0.8, -0.8), (-0.8, 0.8), (0.8, 0.8)]
    return min(sides, key=lambda side: max([0.45, *(way @ side for way in ways)]))


def _bend(graph: Any, tail: Hashable, head: Hashable) -> float:
    """Arrows that run both ways bow apart."""
    return 0.2 if graph.is_directed() and graph.has_edge(head, tail) else 0


def _arrows(axes: Axes, moves: list[Any], places: Places, bend: float, **style: Any) -> None:
    limits = {"xlim": axes.get_xlim(), "ylim": axes.get_ylim()}
    nx.draw_networkx_edges(
        nx.DiGraph([move for move in moves if move[0] != move[1]]),
        places,
        ax=axes,
        node_size=(NODE * 0.75 + 1) ** 2,
        arrowsize=14,
        connectionstyle=f"arc3,rad={bend}",
        hide_ticks=False,
        **style,
    )
    axes.set(**limits)  # networkx fits the axes to what it drew.


def _write(
    axes: Axes, x: float, y: float, text: str, size: float, colour: str, backed: bool = False
) -> None:
    box = {"boxstyle": "round,pad=0.12", "facecolor": theme.PAPER, "linewidth": 0}
    style: Any = {
        "ha": "center",
        "va": "center" if "\n" in text else "center_baseline",
        "bbox": box if backed else None,
    }
    axes.text(x, y, text, fontsize=size, color=colour, parse_math=False, zorder=4, **style)


def _spread(graph: Any, start: Hashable) -> Any:
    """Points whose distances match the graph's, by stress majorisation.

    networkx's own layout of this kind needs SciPy, which the course does not.
    """
    nodes, size = list(graph), len(graph)
    wanted = nx.floyd_warshall_numpy(nx.Graph(graph), nodelist=nodes, weight=None)
    wanted[np.isinf(wanted)] = wanted[np.isfinite(wanted)].max() / 2 + 1.2
    weights = np.divide(1, wanted**2, out=np.zeros_like(wanted), where=wanted > 0)
    inverse = np.linalg.pinv(np.diag(weights.sum(axis=1)) - weights)
    points = np.random.default_rng(0).normal(size=(6, size, 2))  # The best of six tries is kept.
    for _ in range(200):
        gaps = np.linalg.norm(points[:, :, None] - points[:, None], axis=3)
        pull = weights * wanted / np.maximum(gaps, 1e-9)
        points = inverse @ (pull.sum(axis=2)[..., None] * points - pull @ points)
    best = points[(weights * (gaps - wanted) ** 2).sum(axis=(1, 2)).argmin()]
    best = best @ np.linalg.eigh(best.T @ best)[1][:, ::-1]  # The long way lies across the page.
    return best * np.where(best[nodes.index(start)] > 0, -1, 1)


def _nearest_part(graph: Any, start: Hashable) -> Any:
    if len(graph) <= MOST_NODES:
        return graph
    reached = nx.single_source_shortest_path_length(graph, start)
    return graph.subgraph(list(reached)[:MOST_NODES])
