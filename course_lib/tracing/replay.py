"""Inside a worker: runs a learner's function on a thread that can be paused, and left behind."""

import io
import linecache
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from .line_tracer import LineTracer
from .recorder import Recorder
from .recording import Step
from .states import counted

PATIENCE = 1.5
"""CPU seconds for which a function may go without reaching its next pause."""
STACK_BYTES = 64 * 2**20


@dataclass
class Replay:
    """A call of `function`, made in stages so that an accident loses only the last."""

    title: str
    function: Callable[..., Any]
    problem: Any
    args: tuple[Any, ...]
    options: dict[str, Any]
    sources: dict[str, str]
    max_nodes: int
    is_over: bool = False
    tracer: LineTracer | None = None

    @property
    def __wrapped__(self) -> Callable[..., Any]:
        """By this, `pack` knows whose module to send as it is now."""
        return self.function

    def __call__(self, steps: float) -> tuple[str, bool]:
        """Run on to this many steps. Return the recording as JSON, and whether that is all."""
        tracer = self.tracer or self._start()
        sys.stdout = sys.stderr = _Echo(tracer)
        self._pause_at = steps
        self._paused.clear()
        self._may_go.release()
        if not self._wait():
            self._finish(tracer.ending(_STILL_RUNNING))
        recording = tracer.recorder.recording
        return replace(recording, steps=[*recording.steps, *self._end]).to_json(), self.is_over

    def _start(self) -> LineTracer:
        for file, text in self.sources.items():
            linecache.cache[file] = (len(text), None, text.splitlines(keepends=True), file)
        recorder = Recorder(self.title, self.problem, self.max_nodes)
        tracer = self.tracer = LineTracer(recorder, self.sources, self._checkpoint)
        self._paused, self._may_go = threading.Event(), threading.Semaphore(0)
        self._end: list[Step] = []

        def run() -> None:
            self._may_go.acquire()
            self._finish(tracer.run(self.function, self.args, self.options))
            self._paused.set()

        threading.stack_size(STACK_BYTES)
        threading.Thread(target=run, daemon=True).start()
        return tracer

    def _checkpoint(self) -> None:
        """Pausing needs no exception, so no `except` in the learner's code can prevent it."""
        assert self.tracer
        recorder = self.tracer.recorder
        if self.is_over or recorder.is_full or len(recorder.steps) >= self._pause_at:
            if recorder.is_full:
                recorder.recording.left_out = (
                    f"Too long to record whole: these are its first "
                    f"{counted(len(recorder.steps), 'step')}. The last step shows how it ended."
                )
            self._paused.set()
            self._may_go.acquire()
            if recorder.is_full:
                self.tracer.stop_recording()

    def _wait(self) -> bool:
        """Whether the function paused or ended in time. A busy machine hardly counts."""
        cpu, wall = time.process_time(), time.monotonic()
        while max(time.process_time() - cpu, (time.monotonic() - wall) / 6) < PATIENCE:
            if self._paused.wait(0.05):
                return True
        return False

    def _finish(self, end: Step) -> None:
        if not self.is_over:
            self._end, self.is_over = [end], True


_STILL_RUNNING = (
    "It had not ended, so it was stopped. It may never end, or it may just be slow: "
    "look for steps that repeat."
)


class _Echo(io.TextIOBase):
    """Puts what is printed in the sentence of its step."""

    def __init__(self, tracer: LineTracer) -> None:
        self.tracer, self.line = tracer, ""

    def write(self, text: str) -> int:
        self.line = (self.line + text)[:200]
        if text.endswith("\n"):
            line, self.line = self.line, ""
            self.tracer.add_to_step(f"It prints: {line.strip()}")
        return len(text)
