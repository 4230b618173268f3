"""A run as plain data: the tree it grew, and what happened at each step."""

import json
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, Self, TypeAlias

from ..core import Text, from_data, say, to_data
from ..search import Picture

Status: TypeAlias = Literal["waiting", "tested", "expanded", "cut", "dropped", "goal"]
Tone: TypeAlias = Literal["plain", "expanded", "cut", "goal", "round", "trouble"]
RoundKind: TypeAlias = Literal["threshold", "limit", "pass"]

NONE = -1
"""In place of the index of a node or a source."""


@dataclass
class Node:
    """One way of reaching a state. A later round that comes the same way meets the same node."""

    parent: int
    side: int
    key: str
    """The state's repr, by which it is found on a map."""
    label: str
    picture: Picture
    sum: str = ""
    """What the search ranks it by, worked out: "2+3=5"."""


@dataclass
class Step:
    message: Text
    tone: Tone = "plain"
    node: int = NONE
    partner: int = NONE
    """The same state in the other tree, when two searches meet."""
    marks: list[tuple[int, Status]] = field(default_factory=list)
    facts: dict[str, Text] = field(default_factory=dict)
    """Counters and the like, under the ids of `labels.LABELS`."""
    variables: dict[str, Text] = field(default_factory=dict)
    """Under such ids too, but a learner's variables are under their own names."""
    source: int = NONE
    line: int = 0
    round: int = 0

    @property
    def says(self) -> str:
        """Its message, in the language in use."""
        return str(self.message)


@dataclass
class Round:
    kind: RoundKind
    value: str
    """The threshold or the limit, or the number of a pass."""

    @property
    def name(self) -> Text:
        return {
            "threshold": say("round.threshold", "threshold {value}", value=self.value),
            "limit": say("round.limit", "limit {value}", value=self.value),
            "pass": say("round.pass", "pass {value}", value=self.value),
        }[self.kind]


@dataclass
class Source:
    name: str
    first_line: int
    lines: list[str]

    def line(self, number: int) -> str:
        return "".join(self.lines[number - self.first_line :][:1])


@dataclass
class Recording:
    title: str
    nodes: list[Node] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    sources: list[Source] = field(default_factory=list)
    round_list: list[Round] = field(default_factory=list)
    """The tree is wiped between rounds."""
    left_out: Text = ""

    @property
    def rounds(self) -> list[str]:
        """The name of each round, in the language in use."""
        return [str(each.name) for each in self.round_list]

    def path_to(self, node: int) -> list[int]:
        """The nodes from the root to this one."""
        path = []
        while node != NONE:
            path.append(node)
            node = self.nodes[node].parent
        return path[::-1]

    def revisited(self) -> list[int]:
        """The nodes that more than one round comes to."""
        marks = {(node, step.round) for step in self.steps for node, _ in step.marks}
        rounds = Counter(node for node, _ in marks)
        return sorted(node for node, count in rounds.items() if count > 1)

    def to_json(self) -> str:
        parts = {name: [*map(vars, getattr(self, name))] for name in _PARTS}
        return json.dumps(vars(self) | parts, default=to_data)

    @classmethod
    def from_json(cls, text: str) -> Self:
        data = json.loads(text, object_hook=from_data)
        for name, kind in _PARTS.items():
            data[name] = [kind(**fields) for fields in data[name]]
        return cls(**data)


_PARTS = {"nodes": Node, "steps": Step, "sources": Source, "round_list": Round}
