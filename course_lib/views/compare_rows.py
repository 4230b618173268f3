"""How one method did in a comparison, and what tables and charts call it."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from ..core import Text, say

Outcome: TypeAlias = Literal["solved", "no path", "met a limit", "does not apply"]

DEFAULT_METHODS = ("BFS", "Bidirectional BFS", "IDDFS", "IDA*")
_METHODS = {
    "Bidirectional BFS": say("method.bidirectional_bfs", "Bidirectional BFS"),
    "Uniform cost": say("method.uniform_cost", "Uniform cost"),
    "Greedy": say("method.greedy", "Greedy"),
}
_OUTCOMES = {
    "solved": say("compare.solved", "solved"),
    "no path": say("compare.no_path", "no path"),
    "met a limit": say("compare.met_a_limit", "met a limit"),
    "does not apply": say("compare.does_not_apply", "does not apply"),
}


def method_label(method: str) -> Text:
    """A name such as BFS, or one that the caller chose, is shown as it is."""
    return _METHODS.get(method, method)


@dataclass(frozen=True)
class Row:
    """How one method did. One that met a limit has its counters up to that moment.

    `method` and `outcome` are the same in every language. To show them, use their labels.
    """

    method: str
    outcome: Outcome
    cost: float | None = None
    moves: int | None = None
    visited: int | None = None
    expanded: int | None = None
    stored: int | None = None
    seconds: float | None = None
    reason: Text = ""
    """Why the method gave no answer."""

    @property
    def note(self) -> str:
        """The `reason`, in the language in use."""
        return str(self.reason)

    @property
    def method_label(self) -> str:
        return str(method_label(self.method))

    @property
    def outcome_label(self) -> str:
        return str(_OUTCOMES[self.outcome])
