"""A small state graph, beside the search tree that it unfolds into."""

from collections.abc import Hashable
from typing import Any

import networkx as nx

from ..core import say
from ..search import InputError
from ..tracing.states import text_of
from . import theme
from .drawing import Drawing
from .graphs import NODE, draw_edges, lay_out, name_nodes
from .tidy import tidy_columns

MOST_NODES = 60
ACROSS, DOWN, TITLE = 58, 54, 26


def unfold(problem: Any, depth: int) -> Drawing:
    """Draw a GraphProblem, and the tree of its simple paths of up to `depth` moves."""
    tree = search_tree(problem, depth)
    places, left, height = lay_out(problem.graph, problem.start)
    places = {state: (x, y + TITLE) for state, (x, y) in places.items()}
    nodes = _lay_out_tree(tree, left + 110)
    right, bottom = (max(place[axis] for place in nodes.values()) + NODE for axis in (0, 1))
    right = max(right, left + 190)
    figure, axes = theme.new_canvas(right, max(height + TITLE, bottom))
    for x, title in (
        (left / 2, say("unfold.graph", "The state graph")),
        ((left + right + 80) / 2, say("unfold.tree", "The search tree")),
    ):
        axes.text(x, 12, str(title), ha="center", va="center", weight="bold")
    draw_edges(axes, problem.graph, places)
    name_nodes(axes, problem, problem.graph, places)
    draw_edges(axes, tree.to_undirected(), nodes)
    for path, (x, y) in nodes.items():
        axes.text(x, y, text_of(path[-1]), ha="center", va="center_baseline", parse_math=False)
    for level, y in enumerate(sorted({y for _, y in nodes.values()})):
        label = say("unfold.depth", "depth {depth}", depth=level)
        axes.text(left + 20, y, str(label), va="center", color=theme.MUTED, fontsize=9)
    ends = {problem.goal: theme.GREEN_TINT, problem.start: theme.BLUE_TINT}
    fills = [ends.get(state, theme.PANEL) for state in [*places, *(path[-1] for path in nodes)]]
    xs, ys = zip(*places.values(), *nodes.values(), strict=True)
    axes.scatter(xs, ys, (NODE * 0.75) ** 2, fills, edgecolors=theme.MUTED, zorder=2)
    alt = say(
        "unfold.picture",
        "A state graph and its search tree. Nodes in the tree: {nodes}",
        nodes=len(tree),
    )
    return Drawing(figure, alt)


def search_tree(problem: Any, depth: int) -> Any:
    """The tree whose nodes are the simple paths from the start, each ending at a goal at latest."""
    paths: list[tuple[Hashable, ...]] = [(problem.start,)]
    tree = nx.DiGraph()
    tree.add_node(paths[0])
    for path in paths:
        if len(path) <= depth and not problem.is_goal(path[-1]):
            children = [(*path, s) for s, _ in problem.successors(path[-1]) if s not in path]
            tree.add_edges_from((path, child) for child in children)
            paths += children
        if len(paths) > MOST_NODES:
            raise InputError(
                say(
                    "unfold.too_large",
                    "This tree has over {most} nodes. Try a smaller depth.",
                    most=MOST_NODES,
                )
            )
    return tree


def _lay_out_tree(tree: Any, left: float) -> dict[Any, tuple[float, float]]:
    paths = list(tree)
    columns = tidy_columns([-1, *(paths.index(path[:-1]) for path in paths[1:])])
    return {
        path: (left + column * ACROSS, TITLE + (len(path) - 0.5) * DOWN)
        for path, column in zip(paths, columns, strict=True)
    }
