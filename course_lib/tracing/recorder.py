"""Builds a recording, up to a size that can still be drawn."""

import inspect
from collections import Counter, defaultdict
from collections.abc import Hashable
from textwrap import dedent
from types import CodeType
from typing import Any

from ..core import Text
from ..search import Picture
from ..search.events import FORWARD
from ..worker.plain import shorten
from .problems import has_method, is_maze, label_of, picture_of
from .recording import NONE, Node, Recording, Round, RoundKind, Source, Status, Step
from .states import compact, is_hashable, text_of

MAX_NODES = 3_000
STEPS_PER_NODE = 2.5
LARGEST_PICTURE = 144
"""A state of more squares than this is shown as text, unless it has a place on a map."""


class Recorder:
    def __init__(self, title: str, problem: Any, max_nodes: int = MAX_NODES) -> None:
        self.recording = Recording(title)
        self.problem, self.max_nodes = problem, max_nodes
        self.nodes, self.steps = self.recording.nodes, self.recording.steps
        self.has_map = is_maze(problem)
        self._known: dict[Hashable, int] = {}
        self._children_met: dict[int, Counter[Hashable]] = defaultdict(Counter)
        self._sources: dict[CodeType, int] = {}
        self._described: dict[Hashable, tuple[str, str, Picture]] = {}

    @property
    def is_full(self) -> bool:
        most_steps = max(self.max_nodes * STEPS_PER_NODE, 200)
        return len(self.nodes) >= self.max_nodes or len(self.steps) >= most_steps

    def begin_round(self, kind: RoundKind, value: str) -> None:
        self.recording.round_list.append(Round(kind, value))
        self._children_met.clear()

    def forget_children(self, parent: int) -> None:
        """Expanding this node again is to meet the same children, and not to add more."""
        self._children_met.pop(parent, None)

    def node(self, parent: int, state: Any, side: int = FORWARD, sum: str = "") -> int:
        """The node for this child of `parent`: a new one, unless an earlier round came this way."""
        move = (parent, side, state if is_hashable(state) else compact(state))
        met = self._children_met[parent]
        met[move] += 1  # Two moves may lead to the same state.
        index = self._known.setdefault((move, met[move]), len(self.nodes))
        if index == len(self.nodes):
            self.nodes.append(Node(parent, side, *self._describe(state), sum))
        return index

    def known_node(self, parent: int, state: Any) -> int:
        """As `node`, but content with one that this round has already met."""
        index = self._known.get(((parent, FORWARD, state), 1))
        return self.node(parent, state) if index is None else index

    def step(
        self,
        message: Text,
        code: CodeType | None,
        line: int,
        status: Status | None = None,
        **more: Any,
    ) -> Step:
        """Add a step, which gives its node a `status` if there is one."""
        step = Step(message, line=line, round=max(0, len(self.recording.round_list) - 1), **more)
        step.source = NONE if code is None else self.source(code)
        if status:
            step.marks.append((step.node, status))
        self.steps.append(step)
        return step

    def name(self, index: int) -> str:
        """What a sentence calls a node; nothing, if it needs a picture."""
        node = self.nodes[index]
        return _name(node.label, node.picture)

    def name_of(self, state: Any) -> str:
        """What a sentence calls a state; nothing, if it needs a picture."""
        return _name(*self._describe(state)[1:])

    def _describe(self, state: Any) -> tuple[str, str, Picture]:
        """A node's key, label and picture, worked out once for a state that many nodes hold."""
        if not is_hashable(state):
            return compact(state), *self._appearance(state)
        if state not in self._described:
            self._described[state] = compact(state), *self._appearance(state)
        return self._described[state]

    def _appearance(self, state: Any) -> tuple[str, Picture]:
        picture = text_of(state) if self.has_map else picture_of(self.problem, state)
        if not isinstance(picture, str) and sum(map(len, picture)) > LARGEST_PICTURE:
            picture = text_of(state)
        if has_method(self.problem, "label"):
            return label_of(self.problem, state), picture
        if isinstance(picture, str):
            return shorten(picture, 200), shorten(picture, 200)
        return "", picture

    def source(self, code: CodeType) -> int:
        """The index of a function's source, or NONE if Python no longer has it."""
        if code not in self._sources:
            try:
                lines, first = inspect.getsourcelines(code)
            except (OSError, SyntaxError):
                self._sources[code] = NONE
            else:
                self._sources[code] = len(self.recording.sources)
                text = dedent("".join(lines)).splitlines()
                self.recording.sources.append(Source(code.co_name, max(first, 1), text))
        return self._sources[code]


def _name(label: str, picture: Picture) -> str:
    return label if label == picture and len(label) <= 16 and "\n" not in label else ""
