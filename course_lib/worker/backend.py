"""The one interface through which a learner's code is reached.

A back end keeps a `Session` somewhere, carries requests to it and replies from it, and stops it
when it takes too long or too much memory. `runner.use_backend` chooses one.
"""

from collections.abc import Callable
from typing import Protocol, TypeAlias

from .protocol import Run


class Lost(Exception):
    """The worker can do no more. The run's outcome is "timeout", "memory" or "died"."""

    def __init__(self, run: Run) -> None:
        super().__init__(run.outcome)
        self.run = run


class Worker(Protocol):
    """One `Session`, seen from outside."""

    @property
    def clock(self) -> float:
        """The seconds that it has been charged so far."""

    @property
    def memory(self) -> int:
        """The bytes that it holds, or 0 if that is not known."""

    def send(self, request: bytes) -> None:
        """Begin `Session.handle(request)`."""

    def next_run(self, seconds: float, patience: float) -> Run:
        """The request's next reply, with the reports that came before it. It may raise `Lost`.

        The reply has `seconds` to come. Within those, each input of a batch, and each report, has
        `patience` seconds.
        """

    def finish(self, seconds: float) -> None:
        """Drop the rest of the request, or raise `Lost` if that takes longer than this."""

    def close(self) -> None:
        """End it, with all that it started."""


Backend: TypeAlias = Callable[[bytes, int], Worker]
"""Starts a worker, given its session's `setup` and its megabytes of memory, or raises OSError."""
