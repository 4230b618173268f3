"""Run one function over many items on every core, so that no item can stop the rest.

In the standard pools, one process that dies breaks or hangs them all, and does not say which
item it held.
"""

import multiprocessing
import signal
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from typing import Any, Generic, TypeVar

import psutil

from ..core import Message, say
from ..worker.process_tree import ProcessTree

T = TypeVar("T")
R = TypeVar("R")


@dataclass(frozen=True)
class Unfinished:
    """Stands in for the result of an item that crashed, raised or ran too long."""

    reason: Message


def cores() -> int:
    process = psutil.Process()
    allowed = len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else None
    return allowed or psutil.cpu_count() or 1


def run_each(
    function: Callable[[T], R], items: Iterable[T], jobs: int, seconds: float
) -> Iterator[tuple[T, R | Unfinished]]:
    """Yield each item with its result as it finishes. Each process gets `function` once."""
    busy: dict[Any, _Helper[T]] = {}
    idle: list[_Helper[T]] = []

    def collect() -> Iterator[tuple[T, R | Unfinished]]:
        deadline = min(helper.started for helper in busy.values()) + seconds
        ready = wait(list(busy), max(0, deadline - time.monotonic()))
        for pipe, helper in list(busy.items()):
            if pipe not in ready and time.monotonic() < helper.started + seconds:
                continue
            try:
                if not pipe.poll():
                    raise TimeoutError
                result = pipe.recv()
            except (EOFError, OSError) as error:
                late = say("pool.too_long", "It ran for over {seconds:g} s.", seconds=seconds)
                died = say("pool.died", "Its process died.")
                result = Unfinished(late if isinstance(error, TimeoutError) else died)
                busy.pop(pipe).end()
            else:
                idle.append(busy.pop(pipe))
            yield helper.item, result

    try:
        for item in items:
            while len(busy) >= jobs:
                yield from collect()
            helper = idle.pop() if idle else _Helper(function)
            busy[helper.pipe] = helper
            helper.give(item)
        while busy:
            yield from collect()
    finally:
        for helper in [*busy.values(), *idle]:
            helper.end()


class _Helper(Generic[T]):
    def __init__(self, function: Callable[[T], object]) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(function, theirs), daemon=True)
        self.process.start()
        theirs.close()

    def give(self, item: T) -> None:
        self.item, self.started = item, time.monotonic()
        with suppress(OSError):  # a dead process is noticed when its answer is read
            self.pipe.send(item)

    def end(self) -> None:
        if self.process.pid and self.process.is_alive():
            ProcessTree(self.process.pid).kill()
        self.process.join()
        self.pipe.close()


def _serve(function: Callable[[Any], object], pipe: Connection) -> None:
    # Ctrl+C reaches the whole group. Ending at once leaves no traceback and no false verdict.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with suppress(EOFError, OSError):
        while True:
            item = pipe.recv()
            try:
                result = function(item)
            except Exception as error:
                cause = f"{type(error).__name__}: {error}"
                result = Unfinished(say("pool.raised", "It raised {error}.", error=cause))
            pipe.send(result)
