"""Maps on which a search is painted: a maze, or a small state graph."""

import re
from typing import Any

import networkx as nx
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.patches import Rectangle

from ...core import say
from ...tracing.problems import is_maze
from ...tracing.recording import NONE, Recording
from ...tracing.states import compact
from .. import graphs, theme
from ..boards import Stamps
from .panel import Panel, Shown

MOST_STATES = 20
WHOLE_MAZE = 64
"""Of a maze longer than this, only the part that the search reached is drawn."""
WALL = "#69727f"
"""Walls are a bitmap, which cannot follow the theme; this grey shows in both."""
TALLEST = 400
MARGIN = 8


def map_panel(recording: Recording, problem: Any, width: float) -> Panel | None:
    """The map of a problem that has one."""
    if is_maze(problem):
        return _maze_panel(recording, problem.terrain, width)
    graph = graphs.graph_of(problem)
    if graph is not None and len(graph) <= MOST_STATES:
        return _graph_panel(recording, problem, graph, width)
    return None


def _slots(
    recording: Recording, place_of: dict[str, Any]
) -> tuple[list[int], list[Any], list[int]]:
    """One slot for each place and side; then each slot's place, and its side."""
    slots: dict[tuple[Any, int], int] = {}
    slot_of = [
        slots.setdefault((place_of[node.key], node.side), len(slots))
        if node.key in place_of
        else NONE
        for node in recording.nodes
    ]
    return slot_of, [place for place, _ in slots], [side for _, side in slots]


def _maze_panel(recording: Recording, terrain: list[str], width: float) -> Panel | None:
    found = (re.fullmatch(r"\((\d+), (\d+)\)", node.key) for node in recording.nodes)
    cells = {match[0]: (int(match[1]), int(match[2])) for match in found if match}
    cells = {k: (r, c) for k, (r, c) in cells.items() if r < len(terrain) and c < len(terrain[0])}
    if not cells:
        return None
    rows, columns = (
        _span(length, [cell[axis] for cell in cells.values()])
        for axis, length in enumerate((len(terrain), len(terrain[0])))
    )
    side = min(30, (width - 2 * MARGIN) / len(columns), TALLEST / len(rows))
    across, down = side * len(columns), side * len(rows)
    part = np.array([list(terrain[row][columns.start : columns.stop]) for row in rows])

    def spot(row: float, column: float) -> tuple[float, float]:
        return MARGIN + (column + 0.5) * side, MARGIN + (row + 0.5) * side

    def decorate(axes: Axes, shown: Shown | None) -> None:
        floor: Any = {"facecolor": theme.PANEL, "edgecolor": theme.FAINT}
        axes.add_patch(Rectangle((MARGIN, MARGIN), across, down, zorder=0, clip_on=False, **floor))
        axes.imshow(
            part == "#",
            cmap=ListedColormap(["none", WALL]),
            vmin=0,
            vmax=1,
            extent=(MARGIN, MARGIN + across, MARGIN + down, MARGIN),
            interpolation="none",
            aspect="auto",
            clip_on=False,
        )
        stamps = Stamps()
        for row, column in np.argwhere((part == "S") | (part == "G")):
            stamps.text(*spot(row, column), max(side, 15) * 1.05, theme.INK, "●")
            stamps.text(*spot(row, column), max(side, 15) * 0.55, theme.PAPER, part[row, column])
        stamps.paint(axes, zorder=4)

    slot_of, places, sides = _slots(recording, cells)
    size = side * 0.8
    whole = (len(rows), len(columns)) == (len(terrain), len(terrain[0]))
    return Panel(
        say("panel.maze", "maze")
        if whole
        else say("panel.part_of_maze", "the part of the maze that was reached"),
        across + 2 * MARGIN,
        down + 2 * MARGIN,
        slot_of,
        [spot(row - rows.start, column - columns.start) for row, column in places],
        (size, size),
        [size / 2 if backward else size / 8 for backward in sides],
        decorate=decorate,
        trail_layer=3.5,
    )


def _span(length: int, reached: list[int]) -> range:
    if length <= WHOLE_MAZE:
        return range(length)
    return range(max(0, min(reached) - 3), min(length, max(reached) + 4))


def _graph_panel(recording: Recording, problem: Any, graph: Any, width: float) -> Panel | None:
    places, across, down = graphs.lay_out(graph, problem.start, width=width)
    slot_of, states, sides = _slots(recording, {compact(state): state for state in graph})

    def decorate(axes: Axes, shown: Shown | None) -> None:
        graphs.draw_edges(axes, graph, places)
        size = (graphs.NODE * 0.75) ** 2
        plain = {"node_color": theme.PANEL, "edgecolors": theme.FAINT, "hide_ticks": False}
        nx.draw_networkx_nodes(graph, places, ax=axes, node_size=size, **plain).set_zorder(1.8)
        graphs.name_nodes(axes, problem, graph, places)

    return (
        Panel(
            say("panel.graph", "state graph"),
            across,
            down,
            slot_of,
            [places[state] for state in states],
            (graphs.NODE, graphs.NODE),
            [5 if backward else graphs.NODE / 2 for backward in sides],
            decorate=decorate,
        )
        if states
        else None
    )
