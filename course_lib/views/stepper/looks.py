"""How each status looks. Each has an outline or a sign of its own, besides its colour."""

from typing import NamedTuple

from ...core import Text, say
from ...search.events import BACKWARD
from ...tracing.recording import Recording
from .. import theme


class Look(NamedTuple):
    meaning: Text
    fill: str
    line: str
    width: float
    dashed: bool = False
    sign: str = ""

    @property
    def solid(self) -> str:
        """The fill of a small dot, on which a heavy outline could not be told from a light one."""
        return self.line if self.width > 1.5 else self.fill


LOOKS = {
    "waiting": Look(say("legend.waiting", "waiting"), theme.PAPER, theme.MUTED, 1.2, dashed=True),
    "tested": Look(say("legend.tested", "tested for the goal"), theme.PANEL, theme.INK, 1.2),
    "expanded": Look(say("legend.expanded", "expanded"), theme.BLUE_TINT, theme.BLUE, 1.8),
    "backward": Look(
        say("legend.backward", "expanded backwards"), theme.PURPLE_TINT, theme.PURPLE, 1.8
    ),
    "cut": Look(say("legend.cut", "cut off"), theme.ORANGE_TINT, theme.ORANGE, 1.2, sign="✖"),
    "dropped": Look(
        say("legend.dropped", "dropped for a cheaper path"), theme.PANEL, theme.MUTED, 1, sign="↓"
    ),
    "goal": Look(say("legend.goal", "goal"), theme.GREEN_TINT, theme.GREEN, 2.4, sign="★"),
    "ghost": Look(say("legend.ghost", "not yet reached this round"), theme.PAPER, theme.FAINT, 1.2),
}
AGAIN = theme.PURPLE
"""The second outline of a node that an earlier round visited too."""
TRAIL = theme.INK
TONES = {
    "plain": theme.MUTED,
    "round": theme.PURPLE,
    "trouble": theme.RED,
    **{name: LOOKS[name].line for name in ("expanded", "cut", "goal")},
}


def look_name(recording: Recording, node: int, status: str) -> str:
    is_backward = status == "expanded" and recording.nodes[node].side == BACKWARD
    return "backward" if is_backward else status


def meanings(recording: Recording) -> dict[str, Text]:
    """The meaning of each look that this run uses, and of "again" if it has rounds."""
    steps = recording.steps
    used = {look_name(recording, *mark) for step in steps for mark in step.marks}
    found = {name: look.meaning for name, look in LOOKS.items() if name in used}
    if any(step.partner >= 0 for step in steps):
        found["goal"] = say("legend.meeting", "meeting")
    if used and steps[-1].round:
        found |= {"again": say("legend.again", "visited again"), "ghost": LOOKS["ghost"].meaning}
    return found
