"""Keeps a learner's program loaded in a worker, and replaces the worker when it is lost."""

from collections.abc import Collection, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from math import inf
from typing import Self

from ..core import say
from ..search import InputError
from .backend import Backend, Lost, Worker
from .packing import dumps
from .protocol import Call, Program, Run, Statement

MEMORY_MB = 1_024
SKIPPING_SECONDS, SETTLING_SECONDS = 0.2, 60  # To finish after calls, and after statements.
# In all, over every worker of one program. Past the first, scratch statements are left out.
MOST_SCRATCH_SECONDS, MOST_LOADING_SECONDS = 5, 300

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


class Runner:
    """Calls the functions of one program. The back end keeps their accidents from the caller."""

    def __init__(
        self,
        program: Program,
        forbiddable: Collection[str] = (),
        backend: Backend | None = None,
        memory_mb: int = MEMORY_MB,
    ) -> None:
        self.program, self.memory_mb = program, memory_mb
        self.failed_statements: dict[int, Run] = {}  # The statements that failed, by number.
        self._forbiddable, self._backend = set(forbiddable), backend or chosen_backend()
        self._worker: Worker | None = None
        self._scratch_seconds = self._loading_seconds = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    def stop(self) -> None:
        """End the worker. The next call starts a fresh one."""
        if self._worker:
            worker, self._worker = self._worker, None
            worker.close()

    def make_room(self) -> None:
        """Keep the memory that one answer left behind from counting against the next."""
        if self._worker and self._worker.memory > self.memory_mb * 2**20 / 4:
            self.stop()

    def run(
        self, name: str, calls: Sequence[Call], forbid: Collection[str] | None = ()
    ) -> Generator[Run, None, None]:
        """Yield what each call of `name` does, up to the first that loses the worker.

        Our searches and solvers refuse its calls, as do the functions in `forbid`, unless that is
        None. Close the generator to drop the remaining calls.
        """
        worker = self.start()
        worker.send(dumps(("call", name, forbid, calls)))
        try:
            for call in calls:
                run = self._next_run(worker, call.seconds, call.patience)
                yield run
                if self._worker is not worker:
                    return
        except GeneratorExit:
            pass
        except BaseException:
            self.stop()
            raise
        if self._worker is worker:
            try:
                worker.finish(SKIPPING_SECONDS)
            except Lost:
                self.stop()

    def start(self) -> Worker:
        """A worker that has run every statement, except those that lost an earlier worker."""
        while not self._worker:
            setup = dumps((self.program, self._forbiddable))
            worker = self._worker = self._backend(setup, self.memory_mb)
            fatal = {
                number for number, run in self.failed_statements.items() if run.outcome != "raised"
            }
            wants_scratch = self._scratch_seconds <= MOST_SCRATCH_SECONDS
            numbers = [
                number
                for number, statement in enumerate(self.program.statements)
                if number not in fatal and (wants_scratch or not statement.is_scratch)
            ]
            self._load(worker, numbers)
            # Cells are often run out of order, so a missing name may have been defined since.
            early = [
                n for n, run in self.failed_statements.items() if run.error.startswith("NameError")
            ]
            if early and self._worker:
                self._load(worker, sorted(set(early).intersection(numbers)))
        return self._worker

    def _load(self, worker: Worker, numbers: list[int]) -> None:
        worker.send(dumps(("load", numbers)))
        for number in numbers:
            statement, began = self.program.statements[number], worker.clock
            run = self._next_run(worker, statement.seconds)
            self._charge(statement, worker.clock - began)
            self.failed_statements.pop(number, None)
            if run.outcome != "returned":
                self.failed_statements[number] = run
            if not self._worker:
                return
        with suppress(Lost):  # If it has gone, the first call finds out.
            worker.finish(SETTLING_SECONDS)

    def _charge(self, statement: Statement, seconds: float) -> None:
        """Keep a file of many slow statements from holding up its verdicts for long."""
        self._loading_seconds += seconds
        self._scratch_seconds += seconds * statement.is_scratch
        if self._loading_seconds > MOST_LOADING_SECONDS:
            raise InputError(
                say(
                    "worker.slow_loading",
                    "The code outside the answers runs for more than {seconds} s.",
                    seconds=MOST_LOADING_SECONDS,
                )
            )
        if statement.is_scratch and self._scratch_seconds > MOST_SCRATCH_SECONDS:
            self.stop()

    def _next_run(self, worker: Worker, seconds: float, patience: float = inf) -> Run:
        """The next result, or the manner of the worker's end."""
        try:
            return worker.next_run(seconds, patience)
        except Lost as lost:
            self.stop()
            return lost.run
