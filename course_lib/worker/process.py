"""The usual back end: one worker process, and the watchdog that ends it when it overruns."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import count
from math import inf
from pathlib import Path
from subprocess import PIPE, Popen
from tempfile import TemporaryDirectory
from threading import Event, Lock, Thread
from typing import Any, TypeAlias

import psutil

from ..core import say
from .backend import Lost
from .clock import Clock
from .plain import loads
from .process_tree import ProcessTree
from .protocol import LONGEST_REPLY, Run

Wrap: TypeAlias = Callable[[list[str]], list[str]]

ENVIRONMENT = {"PYTHONHASHSEED": "0", "MPLBACKEND": "Agg", "OPENBLAS_NUM_THREADS": "1"}
STARTING_SECONDS = 60
POLL_SECONDS = 0.04
POLLS_BETWEEN_CENSUSES = 6
# Windows and macOS call a process "running" even while it sleeps.
SYSTEM_SHOWS_WAITING = psutil.LINUX


class _Ended(Exception):
    """The process has gone, or has written something that is not a reply."""


class Process:
    """A `Worker`, with a clock of its own that leaves out its waits for a busy machine.

    `wrap` may put its command inside a sandbox.
    """

    def __init__(self, setup: bytes, memory_mb: int, wrap: Wrap | None = None) -> None:
        self._clock, self.deadline, self.memory = Clock(), inf, 0
        self._most_memory = memory_mb * 2**20
        self._fate = "died"
        self._folder = TemporaryDirectory(prefix="search-course-", ignore_cleanup_errors=True)
        command = [sys.executable, "-P", "-m", "course_lib.worker"]
        self._popen: Any = Popen(
            wrap(command) if wrap else command,
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            cwd=self._folder.name,
            env=_environment(),
        )
        self._tree = ProcessTree(self._popen.pid)
        self._closing, self._judging = Event(), Lock()
        self._watchdog = Thread(target=self._watch, daemon=True)
        self._watchdog.start()
        try:
            self._begin(setup)
        except BaseException:
            self.close()
            raise

    def _begin(self, setup: bytes) -> None:
        self.send(setup)
        try:
            self._receive(STARTING_SECONDS)
        except _Ended:
            self._tree.kill()
            output = self._popen.stderr.read().decode(errors="replace").strip()
            raise OSError(
                say(
                    "worker.did_not_start",
                    "The process that runs answers did not start. {output}",
                    output=output,
                )
            ) from None

    @property
    def clock(self) -> float:
        """The seconds charged so far."""
        return self._clock.seconds

    def send(self, request: bytes) -> None:
        self._write(b"%d\n%b" % (len(request), request))

    def next_run(self, seconds: float, patience: float) -> Run:
        with self._judging:
            self._clock.begin_task()
            since = self.clock
        at, is_stuck, end = None, False, since + seconds
        reports: list[str] = []
        try:
            while True:
                reply = self._receive(min(end, since + patience) - self.clock)
                if "report" in reply:
                    reports.append(str(reply["report"]))
                    since = self.clock
                elif "progress" not in reply:
                    return replace(_read(reply), reports=tuple(reports))
                elif not (is_stuck := reply["progress"] == at):
                    at, since = reply["progress"], self.clock
        except _Ended:
            at = at if is_stuck and isinstance(at, int) else None
            raise Lost(Run(self._fate, at=at, reports=tuple(reports))) from None

    def finish(self, seconds: float) -> None:
        self._write(b"skip\n")
        end = self.clock + seconds
        try:
            while "ready" not in self._receive(end - self.clock):
                pass
        except _Ended:
            raise Lost(Run(self._fate)) from None

    def _write(self, data: bytes) -> None:
        with suppress(OSError):  # If it has gone, the next `_receive` says why.
            self._popen.stdin.write(data)
            self._popen.stdin.flush()

    def _receive(self, seconds: float) -> dict[str, Any]:
        """The next reply, if it comes within `seconds` of the worker's clock."""
        self.deadline = self.clock + seconds
        line = self._popen.stdout.readline(LONGEST_REPLY + 1)
        with self._judging:
            self.deadline = inf
        if self._fate == "timeout":  # Too late: the kill would fall on the next request instead.
            raise _Ended
        try:
            return dict(loads(line))
        except Exception:  # Nothing at all, or something that only the learner's code can write.
            raise _Ended from None

    def close(self) -> None:
        """End the worker and all that it started."""
        self._closing.set()
        self._watchdog.join()
        self._tree.kill()
        with suppress(OSError), self._popen:  # Closes the pipes and waits.
            pass
        self._popen.wait()
        self._folder.cleanup()

    def _watch(self) -> None:
        cpu_before, then = 0.0, time.monotonic()
        for poll in count():
            if self._closing.wait(POLL_SECONDS):
                return
            if poll % POLLS_BETWEEN_CENSUSES == 0:
                self._tree.find_descendants()
            wants_a_core = self._wants_a_core() if SYSTEM_SHOWS_WAITING else None
            cpu, self.memory = self._tree.measure()
            now = time.monotonic()
            passed = min(now - then, 10 * POLL_SECONDS)  # A laptop may have been asleep.
            # Except on Linux, a child that ends takes its CPU time out of the total.
            work = max(cpu - cpu_before, 0)
            cpu_before, then = cpu, now
            with self._judging:
                self._clock.tick(passed, work, wants_a_core)
                if self.memory <= self._most_memory and self.clock <= self.deadline:
                    continue
                self._fate = "memory" if self.memory > self._most_memory else "timeout"
            self._tree.kill()
            return

    def _wants_a_core(self) -> bool:
        if self.deadline < inf and not any(map(_has_a_busy_thread, self._tree.members)):
            self._tree.find_descendants()  # It may be waiting for a child that is new.
        return any(map(_has_a_busy_thread, self._tree.members))


def _read(reply: dict[str, Any]) -> Run:
    try:
        return Run.from_reply(reply)
    except Exception:
        raise _Ended from None


def _has_a_busy_thread(process: psutil.Process) -> bool:
    """Whether any thread runs, or waits for a core or a disk. psutil tells of the first only."""
    with suppress(OSError):  # The process has ended.
        for thread in Path(f"/proc/{process.pid}/task").iterdir():
            with suppress(OSError):
                if (thread / "stat").read_bytes().rpartition(b") ")[2].startswith((b"R", b"D")):
                    return True
    return False


def _environment() -> dict[str, str]:
    """Ours, without the seed, and with nothing left to chance or to a screen."""
    kept = {name: text for name, text in os.environ.items() if not name.startswith("SEARCH_COURSE")}
    root = Path(__file__).resolve().parents[2]
    if not root.name.endswith("-packages"):  # A checkout may be on this process's path alone.
        kept["PYTHONPATH"] = os.pathsep.join(filter(None, [str(root), kept.get("PYTHONPATH")]))
    return kept | ENVIRONMENT
