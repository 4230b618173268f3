"""The one interface through which a learner's code is reached, and the choice of back end.

A back end keeps a `Session` somewhere, carries requests to it and replies from it, and stops it
when it takes too long or too much memory.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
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

_chosen: ContextVar[Backend] = ContextVar("backend")


@contextmanager
def use_backend(backend: Backend) -> Iterator[None]:
    """Run the checks and replays that begin in this block on another back end."""
    token = _chosen.set(backend)
    try:
        yield
    finally:
        _chosen.reset(token)


def chosen_backend() -> Backend:
    """A process, unless `use_backend` says otherwise."""
    if backend := _chosen.get(None):
        return backend
    from .process import Process  # A browser cannot import this.

    return Process
