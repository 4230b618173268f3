"""Inside the worker: makes one call of an answer and describes what came of it."""

import io
import json
import sys
import traceback
from collections.abc import Callable, Collection
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any

from ..core import Message, Text, say, to_data
from .counting import CallCounter
from .frames import enter_answer, owner
from .guard import Guard
from .plain import brief, encode
from .protocol import LONGEST_TEXT, Call

FRAMES_SHOWN = 6


class Capture(io.TextIOBase):
    """Keeps the start of what is printed and drops the rest."""

    encoding = "utf-8"
    text = ""

    def write(self, text: str) -> int:
        if len(self.text) < LONGEST_TEXT:
            self.text += text[:LONGEST_TEXT]
        return len(text)


class Caller:
    """Calls the learner's functions. `sources` holds their code by file name."""

    def __init__(self, guard: Guard, sources: dict[str, str]) -> None:
        self.guard, self.sources = guard, sources
        self.at: int | None = None  # Which input of a batch is in hand.
        self.printed = sys.stdout = sys.stderr = Capture()

    def attempt(self, action: Callable[[], dict[str, Any]]) -> dict[str, Any]:
        """Run some of the learner's code, whatever it raises, and return the reply."""
        self.printed.text = ""
        try:
            reply = {"outcome": "returned", **action()}
        except MemoryError:
            reply = {"outcome": "memory"}
        except BaseException as error:
            reply = {
                "outcome": "raised",
                "error": spell_error(error),
                "message": json.dumps(error_text(error), default=to_data),
                "frames": self._frames(error),
            }
            if place := _place_in_a_check(error):
                reply = {"outcome": "check_error", "error": f"{type(error).__name__}, {place}"}
        sys.stdout = sys.stderr = self.printed
        return reply | {"printed": self.printed.text}

    def call(
        self, find: Callable[[], Any], call: Call, forbid: Collection[str] | None
    ) -> dict[str, Any]:
        """Try the answer that `find` returns on one case."""
        counter = CallCounter(call)
        args = [counter.wrap(argument) for argument in call.args]
        with self.guard.armed(forbid):
            reply = self.attempt(lambda: self._result(find(), call, args))
        if self.guard.called:
            reply |= {"outcome": "forbidden", "error": self.guard.called, "message": None}
        elif counter.stopped:
            reply |= {"outcome": "stopped", "error": "", "message": None, "frames": []}
        if counter.census:
            reply |= {"held": counter.census.peak, "depth_first": counter.order.depth_first}
        if counter.events:
            reply["events"] = encode(counter.events)
        at, self.at = self.at, None
        return reply | {"calls": counter.calls, "at": at}

    def _result(self, answer: Any, call: Call, args: list[Any]) -> dict[str, Any]:
        enter = partial(enter_answer, answer)
        if call.inputs is None:
            value = call.through(enter, *args) if call.through else enter(*args)
            return {"value": encode(value), "shown": brief(value)}
        if call.through:
            answer, args = call.through(enter, *args), []
        values = []
        for self.at, each in enumerate(call.inputs):
            self.printed.text = ""
            values.append(answer(each, *args))
        self.at, self.printed.text = None, ""
        return {"value": encode(values)}

    def _frames(self, error: BaseException) -> list[tuple[int, str, str, bool]]:
        """The learner's own frames, innermost last, with repeats folded."""
        own = (
            (frame.f_code.co_filename, frame.f_code.co_name, line or 0)
            for frame, line in traceback.walk_tb(error.__traceback__)
            if frame.f_code.co_filename in self.sources
        )
        folded = [(place, sum(1 for _ in repeats)) for place, repeats in groupby(own)]
        return [self._frame(*place, times) for place, times in folded[-FRAMES_SHOWN:]]

    def _frame(self, file: str, function: str, line: int, times: int) -> tuple[int, str, str, bool]:
        text = "".join(self.sources[file].split("\n")[line - 1 : line]).strip()
        return line, function, text, times > 3


def _place_in_a_check(error: BaseException) -> str:
    """Where a check's own code raised, if it did so with no code of the learner's involved."""
    frames = [(owner(frame), frame, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    if any(whose == "learner" for whose, _, _ in frames):
        return ""
    places = [(frame.f_code.co_filename, line) for whose, frame, line in frames if whose == "check"]
    return f"{Path(places[-1][0]).name}:{places[-1][1]}" if places else ""


def error_text(error: BaseException) -> Text:
    """As `spell_error`, but a message of ours is kept as data, for the parent to put into words."""
    if error.args and isinstance(detail := error.args[0], Message):
        return say("worker.error", "{kind}: {detail}", kind=type(error).__name__, detail=detail)
    return spell_error(error)


def spell_error(error: BaseException) -> str:
    """The last line of its traceback."""
    try:
        detail = str(error)[:LONGEST_TEXT]
    except Exception:
        detail = ""
    return type(error).__name__ + (f": {detail}" if detail else "")
