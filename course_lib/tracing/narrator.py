"""What the narrators of the course's searches share. Each turns a search's events into steps."""

from collections.abc import Iterable, Sequence
from itertools import islice
from types import CodeType
from typing import Any

from ..core import Message, Text, listed, say, say_count, sentences
from ..search.events import Event, Line
from ..search.listings import Function, source_of
from ..search.meter import Meter
from .recorder import Recorder
from .recording import NONE, Source, Status, Step, Tone

MOST_LISTED, MOST_NAMED = 10, 4
THIS_STATE = say("step.this_state", "this state")
THIS_STATE_FIRST = say("step.this_state_first", "This state")


class Narrator:
    def __init__(self, recorder: Recorder, run: Meter[Any], listing: Sequence[Function]) -> None:
        self.recorder, self.run = recorder, run
        self._listing, self._line = listing, NONE
        self._source = NONE
        self._offsets: dict[CodeType, int] = {}  # from a line of a file to a line of the listing
        self._skipped: dict[int, tuple[Text, list[str]]] = {}

    def hear(self, event: Event, line: Line) -> None:
        self._find(line)
        self.narrate(event)

    def narrate(self, event: Event) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        """The search has returned, so no more events will come."""

    def explain_result(self, result: object) -> Text | None:
        """What the problem itself says of the result."""
        return None

    def step(
        self,
        message: Text,
        tone: Tone = "plain",
        node: int = NONE,
        status: Status | None = None,
        facts: dict[str, Text] | None = None,
        variables: dict[str, Text] | None = None,
    ) -> Step:
        """Add a step at the line that reported the event."""
        lists = not self.recorder.has_map  # A map shows cells better than a list of them does.
        step = self.recorder.step(
            message,
            None,
            self._line,
            status,
            tone=tone,
            node=node,
            facts={**(facts or {}), **counters(self.run)},
            variables={name: text for name, text in (variables or {}).items() if text and lists},
        )
        step.source = self._source
        return step

    def name(self, node: int) -> Text:
        return self.recorder.name(node) or THIS_STATE

    def subject(self, node: int) -> Text:
        """A node's name at the start of a sentence."""
        return self.recorder.name(node) or THIS_STATE_FIRST

    def note_skipped(self, step: Step, child: Any, why: Message) -> None:
        """Add to the message of an expansion that one of the children gets no node."""
        first_words, names = self._skipped.setdefault(id(step), (step.message, []))
        names.append(self.recorder.name_of(child))
        if all(names) and len(names) <= MOST_NAMED:
            skipped = say_count(
                "step.skipped_by_name",
                "{names} is skipped: {why}.",
                "{names} are skipped: {why}.",
                len(names),
                names=listed(names, "commas"),
                why=why,
            )
        else:
            skipped = say_count(
                "step.skipped",
                "One child is skipped: {why}.",
                "{count:,} children are skipped: {why}.",
                len(names),
                why=why,
            )
        step.message = sentences(first_words, skipped)

    def names_of(self, nodes: Iterable[int]) -> str:
        """Some nodes by name, or nothing if they are the kind that needs a picture."""
        names = [self.recorder.name(node) for node in islice(nodes, MOST_LISTED + 1)]
        names[MOST_LISTED:] = ["…"] * len(names[MOST_LISTED:])
        return ", ".join(names) if all(names) else ""

    def route(self, node: int) -> str:
        """The path to a node, by name."""
        if not self.recorder.name(node):
            return ""
        names: list[str] = []
        while node != NONE and len(names) < MOST_LISTED:
            names.append(self.recorder.name(node) or "…")
            node = self.recorder.nodes[node].parent
        return " → ".join([*["…"] * (node != NONE), *names[::-1]])

    def _find(self, line: Line) -> None:
        """Steps show the whole listing, or else the one function that reported."""
        if not self._offsets:
            self._add_listing()
        if line.code in self._offsets:
            self._source, self._line = self._listing_at, line.number + self._offsets[line.code]
        else:
            self._source, self._line = self.recorder.source(line.code), line.number

    def _add_listing(self) -> None:
        lines: list[str] = []
        sources = self.recorder.recording.sources
        try:
            for function in self._listing:
                lines += [""] * bool(lines)
                self._offsets[function.__code__] = len(lines) + 1 - function.__code__.co_firstlineno
                lines += source_of(function).splitlines()
        except OSError:  # It was typed at a prompt, and Python has not kept its text.
            self._offsets.clear()
            return
        self._listing_at = len(sources)
        sources.append(Source(self._listing[0].__name__, 1, lines))


def counters(run: Meter[Any]) -> dict[str, Text]:
    return {name: f"{count:,}" for name, count in vars(run.stats).items()}
