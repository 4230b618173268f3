"""What a step's facts and variables are called when they are shown."""

from ..core import Text, say

LABELS = {
    "depth": say("label.depth", "depth"),
    "limit": say("label.limit", "limit"),
    "threshold": say("label.threshold", "threshold"),
    "next threshold": say("label.next_threshold", "next threshold"),
    "visited": say("label.visited", "visited"),
    "expanded": say("label.expanded", "expanded"),
    "stored": say("label.stored", "stored"),
    "goal tests": say("label.goal_tests", "goal tests"),
    "calls open": say("label.calls_open", "calls open"),
    "path": say("label.path", "path"),
    "frontier": say("label.frontier", "frontier"),
    "forward layer": say("label.forward_layer", "forward layer"),
    "backward layer": say("label.backward_layer", "backward layer"),
    "visited by round": say("label.visited_by_round", "visited by round"),
    "cap": say("label.cap", "cap"),
    "best": say("label.best", "best"),
}


def label(id: str) -> Text:
    """Any other id is shown as it is: g, h and f, and the names of a problem's own facts."""
    return LABELS.get(id, id)
