"""Inside a worker: runs a learner's function, and reports each step as it begins.

The function may never return, or may end the worker. What has been reported is safe by then.
"""

import io
import linecache
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

from ..core import say, say_count
from .line_tracer import LineTracer
from .recorder import Recorder
from .recording import Recording

GROWING_PARTS = ("nodes", "steps", "sources", "round_list")
LONGEST_PRINTED = 200


@dataclass
class Replay:
    """A call of `function`, whose reports `assemble` makes into a recording."""

    title: str
    function: Callable[..., Any]
    problem: Any
    args: tuple[Any, ...]
    options: dict[str, Any]
    sources: dict[str, str]
    max_nodes: int

    @property
    def __wrapped__(self) -> Callable[..., Any]:
        """By this, `pack` knows whose module to send as it is now."""
        return self.function

    def __call__(self, report: Callable[[str], None]) -> None:
        for file, text in self.sources.items():
            linecache.cache[file] = (len(text), None, text.splitlines(keepends=True), file)
        recorder = Recorder(self.title, self.problem, self.max_nodes)
        changes = _Changes(recorder.recording)

        def checkpoint() -> None:
            if recorder.is_full:
                recorder.recording.left_out = say_count(
                    "replay.too_long",
                    "The run is too long to record: this is its first step. "
                    "The last step shows how it ended.",
                    "The run is too long to record: these are its first {count:,} steps. "
                    "The last step shows how it ended.",
                    len(recorder.steps),
                )
                tracer.stop_recording()
            changes.send(report)

        tracer = LineTracer(recorder, self.sources, checkpoint)
        sys.stdout = sys.stderr = _Echo(tracer)
        recorder.steps.append(tracer.run(self.function, self.args, self.options))
        changes.send(report)


class _Changes:
    """A recording only grows, except that its last step may not be finished."""

    def __init__(self, recording: Recording) -> None:
        self._recording, self._sent = recording, dict.fromkeys(GROWING_PARTS, 0)

    def send(self, report: Callable[[str], None]) -> None:
        """Report what is new, and the last step of the previous report over again."""
        parts = {name: getattr(self._recording, name) for name in GROWING_PARTS}
        first = self._sent | {"steps": max(self._sent["steps"] - 1, 0)}
        new = {name: part[first[name] :] for name, part in parts.items()}
        report(replace(self._recording, **new).to_json())
        self._sent = {name: len(part) for name, part in parts.items()}


def assemble(title: str, reports: Iterable[str]) -> Recording:
    """The recording, as far as these reports go."""
    recording = Recording(title)
    for new in map(Recording.from_json, reports):
        del recording.steps[-1:]
        for name in GROWING_PARTS:
            getattr(recording, name).extend(getattr(new, name))
        recording.left_out = new.left_out
    return recording


class _Echo(io.TextIOBase):
    """Puts what is printed in the sentence of its step."""

    def __init__(self, tracer: LineTracer) -> None:
        self.tracer, self.line = tracer, ""

    def write(self, text: str) -> int:
        self.line = (self.line + text)[:LONGEST_PRINTED]
        if text.endswith("\n"):
            line, self.line = self.line, ""
            self.tracer.add_to_step(say("replay.prints", "It prints: {text}", text=line.strip()))
        return len(text)
