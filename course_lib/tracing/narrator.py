"""Follows one of the course's searches line by line, as a debugger does.

A narrator's methods are tied to lines of the search by `@after("start of the line")`, and read
the search's own variables. So the algorithms hold no drawing code, and there is no second copy.
"""

import inspect
from collections.abc import Callable, Iterable
from functools import cache
from itertools import islice
from types import CodeType, FrameType
from typing import Any, ClassVar, TypeVar

from ..core import Text
from ..search import Meter
from .recorder import Recorder
from .recording import NONE, Status, Step, Tone

Variables = dict[str, Any]
Method = TypeVar("Method", bound=Callable[..., None])


def after(*starts: str) -> Callable[[Method], Method]:
    """Call this method, with the search's variables, whenever such a line has run."""

    def tie(method: Method) -> Method:
        vars(method)["starts"] = starts
        return method

    return tie


class Narrator:
    follows: ClassVar[CodeType]

    def __init__(self, recorder: Recorder, frame: FrameType) -> None:
        self.recorder, self.frame = recorder, frame
        self.line = NONE
        self.meter: Meter[Any] | None = None
        self._cues = type(self).cues()
        self._skipped: dict[int, tuple[str, list[str]]] = {}

    @classmethod
    @cache
    def cues(cls) -> dict[int, Callable[[Any, Variables], None]]:
        """The method for each line number. Fails if the search has been reworded."""
        lines, first = inspect.getsourcelines(cls.follows)
        cues: dict[int, Callable[[Any, Variables], None]] = {}
        for _, method in inspect.getmembers(cls, inspect.isfunction):
            for start in getattr(method, "starts", ()):
                found = [n for n, line in enumerate(lines, first) if line.strip().startswith(start)]
                if len(found) != 1:
                    raise LookupError(f"{cls.follows.co_name} has {len(found)} lines {start!r}.")
                cues[found[0]] = method
        return cues

    def hear(self, event: str) -> None:
        """Take the next event of the frame, which means that the line before has run."""
        if event != "exception" and (cue := self._cues.get(self.line)):
            variables = self.frame.f_locals
            self.meter = variables["meter"]
            cue(self, variables)
        self.line = self.frame.f_lineno if event == "line" else NONE

    def step(
        self,
        says: str,
        tone: Tone = "plain",
        node: int = NONE,
        status: Status | None = None,
        facts: dict[str, str] | None = None,
        **variables: str,
    ) -> Step:
        """Add a step at the line that has just run."""
        lists = not self.recorder.has_map  # A map shows cells better than a list of them does.
        return self.recorder.step(
            says[0].upper() + says[1:] if says.startswith(("this ", "the ")) else says,
            self.follows,
            self.line,
            status,
            tone=tone,
            node=node,
            facts={**(facts or {}), **(counters(self.meter) if self.meter else {})},
            variables={name: text for name, text in variables.items() if text and lists},
        )

    def note_skipped(self, step: Step, child: Any, why: str) -> None:
        """Add to the sentence of an expansion that one of the children gets no node."""
        first_words, names = self._skipped.setdefault(id(step), (step.says, []))
        names.append(self.recorder.name_of(child))
        named = all(names) and len(names) <= 4
        who = ", ".join(names) if named else f"{len(names)} children" if names[1:] else "One child"
        step.message = f"{first_words} {who} {'are' if names[1:] else 'is'} skipped: {why}."

    def name(self, node: int) -> str:
        return self.recorder.name(node) or "this state"

    def listed(self, states: Iterable[Any], joint: str = ", ") -> str:
        """Some states by name, or nothing if they are the kind that needs a picture."""
        names = [self.recorder.name_of(state) for state in islice(states, 11)]
        return joint.join([*names[:10], *["…"] * (len(names) > 10)]) if all(names) else ""

    def route(self, node: int) -> str:
        """The path to a node, by name."""
        if not self.recorder.name(node):
            return ""
        names: list[str] = []
        while node != NONE and len(names) < 10:
            names.append(self.recorder.name(node) or "…")
            node = self.recorder.nodes[node].parent
        return " → ".join([*["…"] * (node != NONE), *names[::-1]])


def counters(meter: Meter[Any]) -> dict[str, Text]:
    return {name: f"{count:,}" for name, count in vars(meter.stats).items()}
