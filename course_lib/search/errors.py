"""The ways in which a search can refuse or give up."""

from ..core import Text
from .result import Stats


class InputError(ValueError):
    """A board, a problem or an option is wrong; the message names the cause."""


class SearchLimit(Exception):
    """The search stopped at a limit, so whether a path exists is still unknown."""

    def __init__(self, message: Text, stats: Stats | None = None) -> None:
        super().__init__(message)
        self.stats = stats


class CutOff(SearchLimit):
    """A depth-limited search found no goal, but left deeper nodes unexplored."""
