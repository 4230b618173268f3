"""One recorded run, and the panels that show it at a given width."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from ...core import Message, Text, say
from ...tracing.labels import label
from ...tracing.problems import is_maze
from ...tracing.recording import NONE, Recording
from .looks import meanings
from .maps import map_panel
from .panel import Panel
from .tree import tree_panel

Show: TypeAlias = Literal["both", "tree", "map"]

PAGE = 860
GAP = 12
LEARNER_MEANINGS = {
    "waiting": say("legend.generated", "generated"),
    "ghost": say("legend.ghost_of_pass", "not yet reached this pass"),
}


@dataclass
class RunView:
    recording: Recording
    problem: Any
    show: Show | None
    is_learner_code: bool
    """Whether this is a learner's function, whose variables matter as much as its tree."""
    _panels: dict[float, list[Panel]] = field(default_factory=dict)

    def panels(self, width: float) -> list[Panel]:
        if width not in self._panels:
            self._panels[width] = self._lay_out(width) if self.recording.nodes else []
        return self._panels[width]

    def legend(self, width: float) -> dict[str, Text]:
        """What each mark in the panels means."""
        panels = self.panels(width)
        key = "".join(panel.key for panel in panels)
        keys = {"numbers": say("legend.numbers", "numbers: {formula}", formula=key)} if key else {}
        found = meanings(self.recording)
        if self.is_learner_code:  # What the function means to do with a node is not known.
            found |= {name: words for name, words in LEARNER_MEANINGS.items() if name in found}
        path = say("legend.path", "current path")
        return {"path": path, **found, **keys} if panels else {}

    def fact_label(self, id: str) -> str:
        return str(label(id))

    def variable_label(self, id: str) -> str:
        """A learner's variable keeps its name, even if that is `path` or `frontier`."""
        return id if self.is_learner_code else str(label(id))

    @property
    def has_pictures(self) -> bool:
        """Whether a state has more to show than its name."""
        return any(
            node.picture != node.label or len(node.label) > 16 for node in self.recording.nodes
        )

    def pictures_at(self, node: int) -> tuple[Any, Any]:
        """A node's picture, and its parent's if both are boards."""
        nodes = self.recording.nodes
        before = nodes[nodes[node].parent].picture if nodes[node].parent != NONE else None
        return nodes[node].picture, None if isinstance(before, str) else before

    def _lay_out(self, width: float) -> list[Panel]:
        on_grid, is_narrow = is_maze(self.problem), width < PAGE
        show = self.show or ("both" if not is_narrow else "map" if on_grid else "tree")
        share = 1 if show == "map" or is_narrow else 0.5 if on_grid else 0.46
        state_map = (
            None if show == "tree" else map_panel(self.recording, self.problem, width * share)
        )
        if state_map is None:
            return [tree_panel(self.recording, width)]
        if show == "map":
            return [state_map]
        return [
            state_map,
            tree_panel(self.recording, width if is_narrow else width - state_map.width - GAP),
        ]


def last_step(runs: list[RunView]) -> int:
    """The number of the last step of the longest run."""
    return max(len(run.recording.steps) for run in runs) - 1


def step_count(step: int | str, last: int) -> Message:
    return say("stepper.step_count", "step {step} of {last}", step=step, last=last)


def share_of_page(runs: list[RunView]) -> float:
    """The width of each of these runs when they stand side by side."""
    return (PAGE + 2 * GAP) / len(runs) - 2 * GAP
