"""Keeps a learner's program loaded in a worker, and replaces the worker when it is lost."""

from collections.abc import Collection, Generator, Sequence
from contextlib import suppress
from math import inf
from typing import Any, Self

from ..search import InputError
from .packing import dumps
from .process import Lost, Process, Wrap
from .protocol import Call, Program, Run, Statement

MEMORY_MB = 1_024
STARTING_SECONDS = 60
SKIPPING_SECONDS = 0.2
# In all, over every worker of one program. Past the first, scratch statements are left out.
MOST_SCRATCH_SECONDS, MOST_LOADING_SECONDS = 5, 300


class Runner:
    """Calls the functions of one program. No accident in them reaches this process."""

    def __init__(
        self,
        program: Program,
        forbiddable: Collection[str] = (),
        wrap: Wrap | None = None,
        memory_mb: int = MEMORY_MB,
    ) -> None:
        self.program, self.memory_mb = program, memory_mb
        self.failed_statements: dict[int, Run] = {}  # The statements that failed, by number.
        self._forbiddable, self._wrap = set(forbiddable), wrap
        self._process: Process | None = None
        self._scratch_seconds = self._loading_seconds = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    def stop(self) -> None:
        """End the worker. The next call starts a fresh one."""
        if self._process:
            process, self._process = self._process, None
            process.close()

    def make_room(self) -> None:
        """Keep the memory that one answer left behind from counting against the next."""
        if self._process and self._process.memory > self.memory_mb * 2**20 / 4:
            self.stop()

    def run(
        self, name: str, calls: Sequence[Call], forbid: Collection[str] | None = ()
    ) -> Generator[Run, None, None]:
        """Yield what each call of `name` does, up to the first that loses the worker.

        Our searches and solvers refuse its calls, as do the functions in `forbid`, unless that is
        None. Close the generator to drop the remaining calls.
        """
        process = self.start()
        process.send(dumps(("call", name, forbid, calls)))
        try:
            for call in calls:
                run = self._next_run(process, call.seconds, call.patience)
                yield run
                if self._process is not process:
                    return
        except GeneratorExit:
            if self._process is process:
                process.skip()
        except BaseException:
            self.stop()
            raise
        self._await_ready(process)

    def start(self) -> Process:
        """A worker that has run every statement, except those that lost an earlier worker."""
        while not self._process:
            process = self._spawn()
            fatal = {
                number for number, run in self.failed_statements.items() if run.outcome != "raised"
            }
            wants_scratch = self._scratch_seconds <= MOST_SCRATCH_SECONDS
            numbers = [
                number
                for number, statement in enumerate(self.program.statements)
                if number not in fatal and (wants_scratch or not statement.is_scratch)
            ]
            self._load(process, numbers)
            # Cells are often run out of order, so a missing name may have been defined since.
            early = [
                n for n, run in self.failed_statements.items() if run.error.startswith("NameError")
            ]
            if early and self._process:
                self._load(process, sorted(set(early).intersection(numbers)))
        return self._process

    def _spawn(self) -> Process:
        process = self._process = Process(self._wrap, self.memory_mb)
        process.send(dumps((self.program, self._forbiddable)))
        try:
            process.receive(STARTING_SECONDS)
        except Lost:
            reason = process.error_output()
            self.stop()
            raise OSError(f"The process that runs answers did not start. {reason}") from None
        return process

    def _load(self, process: Process, numbers: list[int]) -> None:
        process.send(dumps(("load", numbers)))
        for number in numbers:
            statement, began = self.program.statements[number], process.clock
            run = self._next_run(process, statement.seconds)
            self._charge(statement, process.clock - began)
            self.failed_statements.pop(number, None)
            if run.outcome != "returned":
                self.failed_statements[number] = run
            if not self._process:
                return
        with suppress(Lost):  # If it has gone, the first call finds out.
            process.receive(STARTING_SECONDS)

    def _charge(self, statement: Statement, seconds: float) -> None:
        """Keep a file of many slow statements from holding up its verdicts for long."""
        self._loading_seconds += seconds
        self._scratch_seconds += seconds * statement.is_scratch
        if self._loading_seconds > MOST_LOADING_SECONDS:
            raise InputError(
                f"The code outside the answers runs for over {MOST_LOADING_SECONDS} s."
            )
        if statement.is_scratch and self._scratch_seconds > MOST_SCRATCH_SECONDS:
            self.stop()

    def _next_run(self, process: Process, seconds: float, patience: float = inf) -> Run:
        """The next result, or the manner of the worker's end."""
        since = process.begin_task()
        at, stuck, end = None, False, since + seconds
        try:
            while "progress" in (
                reply := process.receive(min(end, since + patience) - process.clock)
            ):
                stuck = reply["progress"] == at
                if not stuck:
                    at, since = reply["progress"], process.clock
            return _read(reply)
        except Lost as lost:
            self.stop()
            return Run(str(lost), at=at if stuck and isinstance(at, int) else None)

    def _await_ready(self, process: Process) -> None:
        if self._process is process:
            end = process.clock + SKIPPING_SECONDS
            try:
                while "ready" not in process.receive(end - process.clock):
                    pass
            except Lost:
                self.stop()


def _read(reply: dict[str, Any]) -> Run:
    try:
        return Run.from_reply(reply)
    except Exception:
        raise Lost("died") from None
