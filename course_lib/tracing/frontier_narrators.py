"""Narrates the searches that keep a frontier: BFS, bidirectional BFS, A* and its neighbours."""

from bisect import insort
from collections.abc import Sequence
from typing import Any

from ..core import Message, Text, sentences
from ..search import FrontierRun, events
from ..search.events import BACKWARD, FORWARD, Event
from ..search.listings import Function
from . import frontier_words as words
from .narrator import Narrator
from .recorder import Recorder
from .recording import NONE, Status, Step, Tone
from .states import number

MOST_RANKED = 8


class FrontierNarrator(Narrator):
    run: FrontierRun[Any]
    why_skipped = words.ALREADY_REACHED

    def __init__(
        self, recorder: Recorder, run: FrontierRun[Any], listing: Sequence[Function]
    ) -> None:
        super().__init__(recorder, run, listing)
        self.node_of: dict[tuple[int, Any], int] = {}
        self.depth: dict[int, int] = {NONE: -1}
        self.waiting: tuple[dict[int, None], dict[int, None]] = {}, {}  # on each side, oldest first
        self.layers = ["", ""]  # by name, as they were when a side last began to grow
        self.expansion = Step("")
        self._generated: list[Any] = []  # the child whose fate is not yet known

    def narrate(self, event: Event) -> None:
        if isinstance(event, events.Added | events.Reached):
            self._generated.clear()
        self.finish()
        match event:
            case events.Generated(state):
                self._generated.append(state)
            case events.Added(state, side, g):
                self.add(state, side, g)
            case events.Taken(state, side, is_goal):
                node = self.node_of[side, state]
                is_first = self.leave(node, side)
                self.expansion = self.take(node, side, is_first, is_goal)
            case events.Dropped(state, side):
                self.leave(node := self.node_of[side, state], side)
                self.tell(words.dropped(self.subject(node)), "plain", node, "dropped")
            case events.Reached(state, side):
                self.end_at(self.reach(state, side), state)
            case events.SideGrows(side):
                self.layers = [self.names_of(each) for each in self.waiting]
                self.tell(words.side_grows(side, *map(len, self.waiting)), "round")

    def finish(self) -> None:
        if self._generated:
            self.note_skipped(self.expansion, self._generated.pop(), self.why_skipped)

    def reach(self, state: Any, side: int, sum: str = "") -> int:
        parent = self.expansion.node
        node = self.node_of[side, state] = self.recorder.node(parent, state, side, sum)
        self.depth[node] = self.depth[parent] + 1
        return node

    def add(self, state: Any, side: int, g: float | None) -> None:
        node = self.reach(state, side)
        self.waiting[side][node] = None
        self.tell(self.on_adding(node, side), "plain", node, "waiting")
        if node == 0 and self.run.problem.is_goal(state):
            self.tell(words.START_IS_A_GOAL, "goal", node, "goal")

    def on_adding(self, node: int, side: int) -> Message:
        return words.joins(self.subject(node)) if self.depth[node] else words.ONLY_THE_START

    def leave(self, node: int, side: int) -> bool:
        """Take a node off its frontier. Returns whether the run's order really puts it first."""
        is_first = next(iter(self.waiting[side]), None) == node
        self.waiting[side].pop(node, None)
        return is_first

    def take(self, node: int, side: int, is_first: bool, is_goal: bool) -> Step:
        if is_goal:
            return self.tell(words.take_goal(self.name(node)), "goal", node, "goal")
        message = (words.expand_oldest if is_first else words.expand)(self.name(node))
        return self.tell(message, "expanded", node, "expanded")

    def end_at(self, node: int, state: Any) -> None:
        self.tell(words.nearest_goal(self.subject(node)), "goal", node, "goal")

    def tell(
        self, message: Text, tone: Tone, node: int = NONE, status: Status | None = None
    ) -> Step:
        return self.step(message, tone, node, status, self.facts(node), self.variables(node))

    def facts(self, node: int) -> dict[str, Text]:
        return {"depth": "–" if node == NONE else str(self.depth[node])}

    def variables(self, node: int) -> dict[str, Text]:
        return {"path": self.route(node), "frontier": self.names_of(self.waiting[FORWARD])}


class BidirectionalNarrator(FrontierNarrator):
    why_skipped = words.REACHED_FROM_THIS_SIDE

    def on_adding(self, node: int, side: int) -> Message:
        if self.depth[node]:
            return words.joins_a_side(self.subject(node), side)
        return words.BACKWARD_BEGINS if side == BACKWARD else words.FORWARD_BEGINS

    def take(self, node: int, side: int, is_first: bool, is_goal: bool) -> Step:
        return self.tell(words.expand_a_side(self.name(node), side), "expanded", node, "expanded")

    def end_at(self, node: int, state: Any) -> None:
        there, back = (self.node_of[side, state] for side in (FORWARD, BACKWARD))
        message = words.meet(self.name(there), self.depth[there], self.depth[back])
        step = self.tell(message, "goal", there, "goal")
        step.partner = back
        step.marks.append((back, "goal"))

    def variables(self, node: int) -> dict[str, Text]:
        forward, backward = self.layers
        return {"forward layer": forward, "backward layer": backward}


class BestFirstNarrator(FrontierNarrator):
    why_skipped = words.REACHED_AS_CHEAPLY

    def __init__(
        self, recorder: Recorder, run: FrontierRun[Any], listing: Sequence[Function]
    ) -> None:
        super().__init__(recorder, run, listing)
        self.values: dict[int, dict[str, float]] = {}  # g, h and f, up to the one that ranks it
        self.ranking: list[int] = []

    def add(self, state: Any, side: int, g: float | None) -> None:
        old, g, h = self.node_of.get((side, state)), g or 0, self.run.h(state)
        everything = [("g", g), ("h", h), ("f", g + h)]
        values = dict(everything[: "ghf".index(self.run.order) + 1])
        node = self.reach(
            state, side, sum=self.working(values).removeprefix("f = ").replace(" ", "")
        )
        self.values[node] = values
        is_dropped = old in self.ranking
        if old is not None and is_dropped:
            self.ranking.remove(old)
        insort(self.ranking, node, key=lambda each: (self.rank(each), -self.values[each]["g"]))
        if not self.depth[node]:
            message = words.only_the_start_with(self.working(values))
        else:
            remark = None
            if old is not None:
                remark = words.reached_before(number(self.values[old]["g"]), is_dropped)
            elif self.run.problem.is_goal(state):
                remark = words.GOAL_MUST_WAIT
            message = sentences(words.joins_with(self.subject(node), self.working(values)), remark)
        step = self.tell(message, "plain", node, "waiting")
        if old is not None and is_dropped:
            step.marks.insert(0, (old, "dropped"))

    def leave(self, node: int, side: int) -> bool:
        is_first = self.rank(node) <= self.rank(self.ranking[0]) if self.ranking else False
        if node in self.ranking:
            self.ranking.remove(node)
        return is_first

    def take(self, node: int, side: int, is_first: bool, is_goal: bool) -> Step:
        if not is_first:
            return super().take(node, side, is_first, is_goal)
        rank = number(self.rank(node))
        is_tied = bool(self.ranking) and number(self.rank(self.ranking[0])) == rank
        message = words.lowest(self.name(node), f"{self.run.order} = {rank}", is_tied, is_goal)
        if is_goal:
            return self.tell(message, "goal", node, "goal")
        return self.tell(message, "expanded", node, "expanded")

    def rank(self, node: int) -> float:
        return self.values[node][self.run.order]

    def working(self, values: dict[str, float]) -> str:
        if self.run.order == "f":
            return "f = {} + {} = {}".format(*map(number, values.values()))
        return f"{self.run.order} = {number(values[self.run.order])}"

    def facts(self, node: int) -> dict[str, Text]:
        return {name: number(value) for name, value in self.values[node].items()}

    def variables(self, node: int) -> dict[str, Text]:
        if not self.recorder.name(node):
            return {}
        first = self.ranking[:MOST_RANKED]
        entries = [f"{self.recorder.name(each)}: {number(self.rank(each))}" for each in first]
        frontier = ",  ".join([*entries, *["…"] * (len(self.ranking) > MOST_RANKED)])
        return {"path": self.route(node), "frontier": frontier}
