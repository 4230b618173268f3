"""Records a learner's own function, a line at a step. It tells only what it sees."""

import linecache
import re
import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from dis import opname
from functools import partial
from inspect import CO_GENERATOR, CO_OPTIMIZED, isclass, isgenerator, ismodule, isroutine
from types import FrameType
from typing import Any

from ..core import Message, Text, say, say_count, sentences
from ..worker.calls import error_text
from ..worker.plain import shorten
from .recorder import Recorder
from .recording import NONE, Status, Step
from .states import compact
from .traced_problem import TracedProblem, TreeBuilder

SENTENCES_A_STEP = 2
MOST_VARIABLES = 24
LONGEST_ERROR = 160
_TEST = re.compile(r"(?:if|elif|while) ([^#]+): *(#.*)?")


class LineTracer:
    """Follows the code in `files`, and calls `checkpoint` as a line begins or room ends."""

    def __init__(
        self, recorder: Recorder, files: Collection[str], checkpoint: Callable[[], None]
    ) -> None:
        self.recorder, self.files, self.checkpoint = recorder, files, checkpoint
        self.is_recording = True
        self.tree = None if recorder.problem is None else TreeBuilder(recorder, self)
        self._is_tracing = True
        self._calls: list[tuple[FrameType, int]] = []  # Each open frame, and the node it is at.
        self._open: tuple[FrameType, Step, dict[str, Text]] | None = None
        self._returned: tuple[str, Any] | None = None
        self._raised: tuple[BaseException, Step] | None = None

    def run(self, function: Callable[..., Any], args: Any, options: dict[str, Any]) -> Step:
        """Call the function, and return a step that says how it ended."""
        args, options = map(self._wrap, args), {k: self._wrap(v) for k, v in options.items()}
        sys.settrace(self._on_call)
        try:
            try:
                value = function(*args, **options)
                if yields := isgenerator(value):  # Its lines run only when it is asked for items.
                    value, self._returned = list(value), None
            finally:
                sys.settrace(None)
        except BaseException as error:
            end = self.ending(stopped_with(_short(error)))
            if self._raised and self._raised[0] is error:
                where = self._raised[1]
                end.source, end.line, end.variables = where.source, where.line, where.variables
            return end
        # Something else made the calls. Once recording stops, the last return is not known.
        if self.is_recording and self._returned and self._returned[1] is not value:
            name, value = self._returned
            message = say(
                "replay.returned_in_the_end",
                "In the end, {function} returned {value}.",
                function=name,
                value=compact(value),
            )
            return replace(self.ending(message), tone="round")
        end = self.ending(_result(value, yields))
        end.tone = "round"
        if self.tree and self.is_recording and isinstance(value, list | tuple) and value:
            reached = self.tree.node_of(value[-1])
            end.node = (
                reached if len(self.recorder.recording.path_to(reached)) == len(value) else NONE
            )
        return end

    def ending(self, message: Text) -> Step:
        last = self.recorder.steps[-1] if self.recorder.steps else Step("")
        return replace(last, message=message, tone="trouble", marks=[], facts=self._counters())

    def stop_recording(self) -> None:
        """Let the function run on at full speed."""
        self.is_recording = False
        sys.settrace(None)

    @contextmanager
    def untraced(self) -> Iterator[None]:
        """The problem and the heuristic may be in the learner's files too, but get no steps."""
        was_tracing, self._is_tracing = self._is_tracing, False
        try:
            yield
        finally:
            self._is_tracing = was_tracing

    def add_to_step(self, message: Text, node: int = NONE, status: Status | None = None) -> None:
        """Add something that the running line did to its step."""
        if not self.is_recording:
            return
        step, now = self._running_step(), max(0, len(self.recorder.recording.round_list) - 1)
        said = step.message.ids if isinstance(step.message, Message) else []
        if message and said and (step.round != now or len(said) >= SENTENCES_A_STEP):
            self._close()  # One line may do a great deal, so it gets several steps.
            step = self._running_step()
        step.message, step.round = _joined(step.message, message), now
        if node != NONE:
            step.node = node
            if self._calls:
                self._calls[-1] = self._calls[-1][0], node
        if status:
            step.marks.append((node, status))
            if status in ("expanded", "goal"):
                step.tone = status
        step.facts = self._counters()
        if self.recorder.is_full:
            self.checkpoint()

    def _wrap(self, value: Any) -> Any:
        if self.tree and value is self.recorder.problem:
            return TracedProblem(self.tree)
        return partial(self.tree.estimate, value) if self.tree and callable(value) else value

    def _on_call(self, frame: FrameType, event: str, arg: object) -> Any:
        code = frame.f_code
        is_inline = code.co_name.startswith("<") and self._calls  # A comprehension or a lambda.
        is_class_body = not code.co_flags & CO_OPTIMIZED
        if not self._is_tracing or code.co_filename not in self.files or is_inline or is_class_body:
            return None
        with self.untraced():
            if self._open and self._calls:
                self._close(say("replay.calls", "It calls {function}.", function=code.co_name))
            self._calls.append(
                (frame, self._calls[-1][1] if self._calls else 0 if self.tree else NONE)
            )
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, arg: Any) -> Any:
        if event == "line":
            last = self._open
            self._close(self._outcome_of_test(frame))
            self._begin(frame, last[1].variables if last else None)
            self.checkpoint()
        elif event == "exception" and not issubclass(arg[0], StopIteration | GeneratorExit):
            if not (self._raised and self._raised[0] is arg[1]):
                self._raised = arg[1], self._running_step()
                self._raised[1].tone = "trouble"
                self._close(say("replay.raises", "This line raises {error}", error=_short(arg[1])))
        elif event == "return":
            # A frame also "returns" when it yields, or when an exception passes through it.
            last_done = opname[frame.f_code.co_code[frame.f_lasti]]
            if "RETURN" not in last_done or frame.f_code.co_flags & CO_GENERATOR:
                self._close()
            else:
                self._running_step()
                self._returned = frame.f_code.co_name, arg
                self._close(
                    say(
                        "replay.returns",
                        "{function} returns {value}.",
                        function=frame.f_code.co_name,
                        value=compact(arg, 70),
                    )
                )
            self._calls.pop()
        return self._on_event

    def _outcome_of_test(self, frame: FrameType) -> Text:
        """If the open line is an `if` or a `while`, the line that follows it tells the outcome."""
        if not self._open or self._open[1].message:
            return ""
        file, line = frame.f_code.co_filename, self._open[1].line
        if not (test := _TEST.fullmatch(linecache.getline(file, line).strip())):
            return ""
        between = [linecache.getline(file, n).strip() for n in range(line + 1, frame.f_lineno)]
        is_true = frame.f_lineno > line and all(text[:1] in ("", "#") for text in between)
        if is_true:
            return say("replay.test_true", "“{test}” is true.", test=test[1])
        return say("replay.test_false", "“{test}” is false.", test=test[1])

    def _running_step(self) -> Step:
        """The step of the running line; a line that goes on after a call gets a second one."""
        if self._open:
            return self._open[1]
        if self._calls:
            return self._begin(self._calls[-1][0])
        return self.recorder.step("", None, 0)

    def _begin(self, frame: FrameType, known: dict[str, Text] | None = None) -> Step:
        before = known or _variables(frame)
        step = self.recorder.step("", frame.f_code, frame.f_lineno, node=self._calls[-1][1])
        step.variables, step.facts = before, self._counters()
        if self.tree and len(self.recorder.steps) == 1:
            step.marks.append((0, "waiting"))
        self._open = frame, step, before
        return step

    def _close(self, ending: Text = "") -> None:
        """Finish the open step, with the variables as its line has left them."""
        if not self._open:
            return
        (frame, step, before), self._open = self._open, None
        step.variables = _variables(frame)
        changes = [
            say(
                "replay.variable",
                "{name} is now {value}.",
                name=name,
                value=shorten(str(value), 60),
            )
            for name, value in step.variables.items()
            if before.get(name) != value
        ]
        message = _joined(step.message or _joined(*changes[:3]), ending)
        step.message = message or say("replay.line_runs", "Line {line} runs.", line=step.line)

    def _counters(self) -> dict[str, Text]:
        calls = {**(self.tree.calls if self.tree else {}), "calls open": len(self._calls)}
        return {name: f"{count:,}" for name, count in calls.items()}


def stopped_with(error: Text) -> Message:
    return say("replay.stopped_with", "It stopped with {error}", error=error)


def _result(value: Any, was_yielded: bool) -> Message:
    shown: Text = compact(value, 150)
    if isinstance(value, list | tuple) and ("…" in str(shown) or "..." in str(shown)):
        shown = say_count(
            "replay.items",
            "{count:,} item: {items}",
            "{count:,} items: {items}",
            len(value),
            items=shown,
        )
    if was_yielded:
        return say("replay.yielded", "It yielded {value}.", value=shown)
    return say("replay.returned", "It returned {value}.", value=shown)


def _short(error: BaseException) -> Text:
    text = error_text(error)
    return shorten(text, LONGEST_ERROR) if isinstance(text, str) else text


def _joined(*texts: Text) -> Text:
    """As `sentences`, but nothing stays "", by which a step is known to have nothing to say yet."""
    said = [text for text in texts if text]
    return sentences(*said) if len(said) > 1 else next(iter(said), "")


def _variables(frame: FrameType) -> dict[str, Text]:
    shown = (
        (name, value)
        for name, value in frame.f_locals.items()
        if name != "_"
        and not (
            isroutine(value) or isclass(value) or ismodule(value) or isinstance(value, partial)
        )
    )
    found = {name: compact(value) for name, value in shown if not isinstance(value, TracedProblem)}
    return dict(list(found.items())[:MOST_VARIABLES])
