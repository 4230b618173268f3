"""A picture that the steps recolour: the search tree, or a map of the states.

networkx draws it once with every part tagged, for the browser; or as it is at one step, for a
still.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import networkx as nx
from matplotlib.axes import Axes
from matplotlib.patches import BoxStyle, PathPatch
from matplotlib.path import Path
from matplotlib.transforms import Affine2D

from ...core import Text
from ...tracing.recording import NONE, Recording
from .. import theme
from ..boards import Stamps
from .looks import AGAIN, LOOKS, TRAIL, look_name

Shown: TypeAlias = dict[int, str]
"""The name of the look of each slot that has one."""

POINT = 0.75
SMALL = 15
"""Under this many pixels a node is a solid dot, or its sign alone."""
GHOST = 0.3


@dataclass
class Panel:
    name: Text
    width: float
    height: float
    slot_of: list[int]
    """For each node, where it shows. On a map, many nodes share a slot."""
    spots: list[tuple[float, float]]
    size: tuple[float, float]
    corners: list[float]
    """For each slot, the radius of its corners."""
    edges: list[tuple[int, int]] = field(default_factory=list)
    decorate: Callable[[Axes, Shown | None], None] = lambda axes, shown: None
    """Draws what is particular to this panel: the faces of the nodes, or the map under them."""
    is_tree: bool = False
    key: str = ""
    """What the numbers on the nodes are."""
    trail_layer: float = 1.5

    @property
    def is_small(self) -> bool:
        return min(self.size) < SMALL

    @property
    def line_scale(self) -> float:
        return min(1, max(0.35, min(self.size) / SMALL))

    @property
    def ring_margin(self) -> float:
        return 3.2 * self.line_scale

    @property
    def cursor(self) -> tuple[float, float, float]:
        """The width, height and corner radius of the frame round the current node."""
        width, height = (max(side, 5) + 12 for side in self.size)
        return width, height, min(self.corners[0] + 6, width / 2) if min(self.size) > 5 else 8.5

    def paint_tagged(self, axes: Axes, recording: Recording) -> None:
        """Draw all that any step may show, each part linked to "kind:slot".

        The nodes, the trail and the cursor get only a named place, for `panel_svg` to fill.
        """
        self._edges(axes, self.edges, theme.MUTED, tagged=True)
        marks = (mark for step in recording.steps for mark in step.marks)
        signs = {(self.slot_of[node], status) for node, status in marks}
        self._signs(axes, sorted(signs), tagged=True)
        self.decorate(axes, None)
        for name, layer in {"nodes": 2, "trail": self.trail_layer, "cursor": 4.5}.items():
            axes.plot([0], [0], gid=name, zorder=layer)
        axes.set(xlim=(0, self.width), ylim=(self.height, 0))

    def paint_step(self, axes: Axes, recording: Recording, index: int) -> None:
        """Draw one step."""
        shown, again = self.shown_at(recording, index)
        for faded, colour in ((True, theme.FAINT), (False, theme.MUTED)):
            edges = [e for e in self.edges if e[1] in shown and (shown[e[1]] == "ghost") == faded]
            self._edges(axes, edges, colour)
        for name, look in LOOKS.items():
            if not (self.is_small and look.sign):
                fill = look.solid if self.is_small else look.fill
                style = "--" if look.dashed and not self.is_small else "-"
                slots = [slot for slot, its in shown.items() if its == name]
                self._bodies(axes, slots, fill, look.line, look.width, style)
        if self.is_tree:
            self._bodies(axes, sorted(again), theme.PAPER, AGAIN, 1.3, margin=self.ring_margin)
        self._signs(axes, shown.items())
        self.decorate(axes, shown)
        step = recording.steps[index]
        path = recording.path_to(step.node) + recording.path_to(step.partner)[::-1]
        if trail := [self.spots[self.slot_of[n]] for n in path if self.slot_of[n] != NONE]:
            line: Any = {"linewidth": 2.4, "color": TRAIL, "solid_capstyle": "round"}
            axes.plot(*zip(*trail, strict=True), zorder=self.trail_layer, **line)
        if step.node != NONE and self.slot_of[step.node] != NONE:
            place = Affine2D().translate(*self.spots[self.slot_of[step.node]])
            frame = rounded(*self.cursor).transformed(place)
            axes.add_patch(PathPatch(frame, fill=False, color=TRAIL, linewidth=1.9, zorder=4.5))
        axes.set(xlim=(0, self.width), ylim=(self.height, 0))

    def shown_at(self, recording: Recording, index: int) -> tuple[Shown, set[int]]:
        """Each slot's look at a step, and the slots repeated from an earlier round."""
        now, shown, again = recording.steps[index].round, Shown(), set()
        for step in recording.steps[: index + 1]:
            for node, status in step.marks:
                slot = self.slot_of[node]
                if step.round == now and shown.get(slot) == "ghost":
                    again.add(slot)
                if (
                    status == "waiting"
                    and step.round == now
                    and shown.get(slot, "ghost") != "ghost"
                ):
                    continue  # On a map, a state that is generated again has still been dealt with.
                shown[slot] = look_name(recording, node, status) if step.round == now else "ghost"
        shown.pop(NONE, None)
        return shown, again

    def _edges(
        self, axes: Axes, edges: list[tuple[int, int]], colour: str, tagged: bool = False
    ) -> None:
        if edges:
            width = max(0.5, 0.9 * self.line_scale)
            lines = nx.draw_networkx_edges(
                nx.Graph(), self.spots, edges, width, colour, ax=axes, hide_ticks=False
            )
            lines.set(clip_on=False, urls=[f"edge:{b}" if tagged else None for _, b in edges])

    def _bodies(
        self,
        axes: Axes,
        slots: Iterable[int],
        fill: str,
        line: str,
        width: float = 1,
        style: str = "-",
        margin: float = 0,
    ) -> None:
        slots, (across, down) = list(slots), (side + 2 * margin for side in self.size)
        for corner in {self.corners[slot] for slot in slots}:
            these = [slot for slot in slots if self.corners[slot] == corner]
            nodes = nx.draw_networkx_nodes(
                nx.Graph(),
                self.spots,
                these,
                node_size=POINT**2,  # So that the outline set below is in pixels.
                node_color=fill,
                edgecolors=line,
                linewidths=width * self.line_scale * POINT,
                ax=axes,
                hide_ticks=False,
            )
            nodes.set_paths([rounded(across, down, corner + margin)])
            nodes.set(clip_on=False, linestyle=style, zorder=2 - margin / 100)

    def _signs(self, axes: Axes, looks: Iterable[tuple[int, str]], tagged: bool = False) -> None:
        stamps = Stamps()
        for slot, name in looks:
            look, tag = LOOKS[name], f"sign {name}:{slot}" if tagged else None
            if not look.sign or slot == NONE:
                continue
            x, y = self.spots[slot]
            if self.is_small:
                size = 22 if name == "goal" else max(6, self.size[0] * 1.35)
                stamps.text(x, y, size, look.line, look.sign, tag)
            else:
                inset = self.corners[slot] * 0.1
                x, y = x + self.size[0] / 2 - inset + 1, y - self.size[1] / 2 + inset - 1
                size = 17 if min(self.size) > 24 else 13
                stamps.text(x, y, size, look.line, "●", tag)
                stamps.text(x, y, size * 0.66, theme.PAPER, look.sign, tag)
        stamps.paint(axes, zorder=5)


def rounded(width: float, height: float, corner: float) -> Path:
    """A rectangle with round corners, centred on the origin."""
    if corner >= max(width, height) / 2:
        return Path.circle(radius=width / 2)
    corner = min(corner, width / 2, height / 2)
    return BoxStyle.Round(pad=0, rounding_size=corner)(-width / 2, -height / 2, width, height, 1)
