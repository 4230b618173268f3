"""Room for a recursive search on Python's stack, and a short traceback out of it."""

import sys
from _thread import allocate_lock  # A browser has this, though it has no threads.
from types import TracebackType

STEP = 100
_changing = allocate_lock()  # The limit is shared by all threads.


class Headroom:
    """Keeps the recursion limit just ahead of a path.

    Calls from Python to Python use no C stack, so a path may be as long as memory allows. A limit
    far ahead would let endless recursion through C, as with `@cache`, crash Python.
    """

    def __init__(self) -> None:
        self._extra = 0
        self.shallowest, self.deepest = 0, STEP

    def follow(self, depth: int) -> None:
        """Call this when `depth` is not from `shallowest` to `deepest`, and with 0 at the end."""
        with _changing:
            sys.setrecursionlimit(sys.getrecursionlimit() + depth - self._extra)
        self._extra = depth
        self.shallowest, self.deepest = depth - STEP, depth + STEP


def after_the_recursion(traceback: TracebackType | None) -> TracebackType | None:
    """A traceback from where its first run of calls of one function ends."""
    entry = traceback
    while entry and not _repeats(entry):
        entry = entry.tb_next
    while entry and _repeats(entry):
        entry = entry.tb_next
    return entry or traceback


def _repeats(entry: TracebackType) -> bool:
    return bool(entry.tb_next and entry.tb_next.tb_frame.f_code is entry.tb_frame.f_code)
