"""Narrates the searches that keep a frontier: BFS, bidirectional BFS, A* and its neighbours."""

from heapq import nsmallest
from itertools import chain, islice
from math import inf
from types import FrameType
from typing import Any

from ..search import bfs, bidirectional_bfs, zero
from ..search.best_first import best_first
from .narrator import Narrator, Variables, after
from .recorder import Recorder
from .recording import BACKWARD, FORWARD, NONE, Status, Step, Tone
from .states import counted, number

EXPANSION = "for child, cost in meter.expand("


class FrontierNarrator(Narrator):
    def __init__(self, recorder: Recorder, frame: FrameType) -> None:
        super().__init__(recorder, frame)
        self.node_of: dict[tuple[int, Any], int] = {}
        self.depth: dict[int, int] = {NONE: -1}
        self.expansion = Step("")
        self.expanded = 0

    def reach(self, parent: int, state: Any, side: int = FORWARD, sum: str = "") -> int:
        node = self.node_of[side, state] = self.recorder.node(parent, state, side, sum)
        self.depth[node] = self.depth[parent] + 1
        return node

    def is_new_expansion(self, v: Variables) -> bool:
        """The line of a `for` runs again for each child."""
        is_new = v["meter"].expanded > self.expanded
        self.expanded = v["meter"].expanded
        return bool(is_new)


class BreadthFirstNarrator(FrontierNarrator):
    follows = bfs.__code__

    def __init__(self, recorder: Recorder, frame: FrameType) -> None:
        super().__init__(recorder, frame)
        self.done_in_layer = 0

    @after("meter.visit(stored=1)")
    def begin(self, v: Variables) -> None:
        node = self.reach(NONE, v["problem"].start)
        self.tell(v, "The frontier holds only the start.", "plain", node, "waiting")

    @after("return meter.result([problem.start])")
    def start_is_goal(self, v: Variables) -> None:
        self.tell(v, "The start is a goal.", "goal", 0, "goal")

    @after("next_layer = []")
    def begin_layer(self, v: Variables) -> None:
        self.done_in_layer = 0

    @after(EXPANSION)
    def expand(self, v: Variables) -> None:
        if self.is_new_expansion(v):
            self.done_in_layer += 1
            node = self.node_of[FORWARD, v["state"]]
            says = f"Expand {self.name(node)}: it has waited longest in the frontier."
            self.expansion = self.tell(v, says, "expanded", node, "expanded")

    @after("continue")
    def skip(self, v: Variables) -> None:
        self.note_skipped(self.expansion, v["child"], "already reached")

    @after("next_layer.append(child)")
    def add(self, v: Variables) -> None:
        node = self.reach(self.expansion.node, v["child"])
        says = f"{self.name(node)} is new and not a goal, so it joins the frontier."
        self.tell(v, says, "plain", node, "waiting")

    @after("return meter.result(path_to(")
    def goal(self, v: Variables) -> None:
        node = self.reach(self.expansion.node, v["child"])
        says = (
            f"{self.name(node)} is a goal. Every state nearer the start has been "
            "reached, and none was a goal, so no path is shorter."
        )
        self.tell(v, says, "goal", node, "goal")

    def tell(self, v: Variables, says: str, tone: Tone, node: int, status: Status) -> Step:
        waiting = chain(islice(v["layer"], self.done_in_layer, None), v.get("next_layer", ()))
        facts = {"depth": str(self.depth[node])}
        return self.step(
            says, tone, node, status, facts, path=self.route(node), frontier=self.listed(waiting)
        )


class BidirectionalNarrator(FrontierNarrator):
    follows = bidirectional_bfs.__code__
    SIDES = ("forward", "backward")

    @after("meter.visit(stored=1)")
    def begin(self, v: Variables) -> None:
        node = self.reach(NONE, v["start"])
        self.tell("The forward search begins at the start.", "plain", node, "waiting")

    @after("return meter.result([start])")
    def start_is_goal(self, v: Variables) -> None:
        self.tell("The start is the goal.", "goal", 0, "goal")

    @after("meter.visit(stored=2)")
    def begin_backward(self, v: Variables) -> None:
        node = self.reach(NONE, v["goal"], BACKWARD)
        self.tell("The backward search begins at the goal.", "plain", node, "waiting")

    @after("side = ")
    def choose_side(self, v: Variables) -> None:
        sizes = [len(frontier) for frontier in v["frontiers"]]
        why = "A tie goes forward" if sizes[0] == sizes[1] else "The smaller one grows"
        says = (
            f"The forward frontier holds {counted(sizes[0], 'state')} and the backward one "
            f"{sizes[1]:,}. {why}: the {self.SIDES[v['side']]} search adds a whole layer."
        )
        self.tell(says, "round")

    @after(EXPANSION)
    def expand(self, v: Variables) -> None:
        if self.is_new_expansion(v):
            node = self.node_of[v["side"], v["state"]]
            way = "backwards: which states lead to it?" if v["side"] else "forwards."
            says = f"Expand {self.name(node)} {way}"
            self.expansion = self.tell(says, "expanded", node, "expanded")

    @after("continue")
    def skip(self, v: Variables) -> None:
        self.note_skipped(self.expansion, v["child"], "already reached from this side")

    @after("next_layer.append(child)")
    def add(self, v: Variables) -> None:
        node = self.reach(self.expansion.node, v["child"], v["side"])
        says = (
            f"{self.name(node)} is new to both searches, so it joins the "
            f"{self.SIDES[v['side']]} frontier."
        )
        self.tell(says, "plain", node, "waiting")

    @after("return meter.result(there")
    def meet(self, v: Variables) -> None:
        self.reach(self.expansion.node, v["child"], v["side"])
        there, back = (self.node_of[side, v["child"]] for side in (FORWARD, BACKWARD))
        says = (
            f"The searches meet: both have reached {self.name(there)}. It is "
            f"{counted(self.depth[there], 'move')} from the start and {self.depth[back]:,} from "
            "the goal."
        )
        step = self.tell(says, "goal", there, "goal")
        step.partner = back
        step.marks.append((back, "goal"))

    def tell(self, says: str, tone: Tone, node: int = NONE, status: Status | None = None) -> Step:
        frontiers = self.frame.f_locals.get("frontiers", ())
        layers = {
            f"{name} layer": self.listed(frontier)
            for name, frontier in zip(self.SIDES, frontiers, strict=False)
        }
        facts = {"depth": "–" if node == NONE else str(self.depth[node])}
        return self.step(says, tone, node, status, facts, **layers)


class BestFirstNarrator(FrontierNarrator):
    follows = best_first.__code__

    def __init__(self, recorder: Recorder, frame: FrameType) -> None:
        super().__init__(recorder, frame)
        v = frame.f_locals
        self.ranks_by = "h" if v["priority"](1, 0) == 0 else "g" if v["h"] is zero else "f"
        self.values: dict[int, dict[str, str]] = {}
        self.closed: set[int] = set()

    @after("meter.visit(stored=1)")
    def begin(self, v: Variables) -> None:
        node = self.value(v, NONE, v["start"])
        says = f"The frontier holds only the start, with {self.working(node)}."
        self.tell(v, says, "plain", node, "waiting")

    @after(EXPANSION)
    def expand(self, v: Variables) -> None:
        if self.is_new_expansion(v):
            node = self.node_of[FORWARD, v["state"]]
            self.closed.add(node)
            says = f"Expand {self.name(node)}: {self.why_first(v, node)}."
            self.expansion = self.tell(v, says, "expanded", node, "expanded")

    @after("if g >= best_g.get(child, inf):")
    def skip(self, v: Variables) -> None:
        if v["g"] >= v["best_g"].get(v["child"], inf):
            self.note_skipped(self.expansion, v["child"], "already reached at least as cheaply")

    @after("heappush(")
    def add(self, v: Variables) -> None:
        old = self.node_of.get((FORWARD, v["child"]))
        node = self.value(v, self.expansion.node, v["child"])
        says = f"{self.name(node)} joins the frontier with {self.working(node)}."
        if old is not None:
            fate = "so it is reopened" if old in self.closed else "so the old entry is dropped"
            says += (
                f" It was reached before at g = {self.values[old]['g']}; this is cheaper, {fate}."
            )
        elif v["problem"].is_goal(v["child"]):
            says += " It is a goal, but that counts only when it is taken off the frontier."
        step = self.tell(v, says, "plain", node, "waiting")
        if old is not None and old not in self.closed:
            step.marks.insert(0, (old, "dropped"))

    @after("return meter.result(path, ")
    def goal(self, v: Variables) -> None:
        node = self.node_of[FORWARD, v["state"]]
        says = f"Take {self.name(node)}: {self.why_first(v, node)}. It is a goal."
        self.tell(v, says, "goal", node, "goal")

    def value(self, v: Variables, parent: int, state: Any) -> int:
        cost, estimate = v["best_g"][state], v["h"](state)
        g, h, f = number(cost), number(estimate), number(cost + estimate)
        working = {"f": f"{g}+{h}={f}", "g": f"g={g}", "h": f"h={h}"}[self.ranks_by]
        node = self.reach(parent, state, sum=working)
        values = {"g": g, "h": h, "f": f}
        self.values[node] = dict(islice(values.items(), "ghf".index(self.ranks_by) + 1))
        return node

    def working(self, node: int) -> str:
        values = self.values[node]
        if self.ranks_by == "f":
            return f"f = {values['g']} + {values['h']} = {values['f']}"
        return f"{self.ranks_by} = {values[self.ranks_by]}"

    def why_first(self, v: Variables, node: int) -> str:
        rank = self.values[node][self.ranks_by]
        tied = v["queue"] and number(v["queue"][0][0]) == rank
        tie = " (a tie goes to the larger g, then to the older)" if tied else ""
        return f"its {self.ranks_by} = {rank} is the lowest in the frontier{tie}"

    def tell(self, v: Variables, says: str, tone: Tone, node: int, status: Status) -> Step:
        frontier = ""
        if self.recorder.name(node):
            # The nine lowest entries of a heap lie in its first nine levels.
            live = (entry for entry in v["queue"][:511] if -entry[1] == v["best_g"][entry[3]])
            entries = [f"{self.recorder.name_of(e[3])}: {number(e[0])}" for e in nsmallest(9, live)]
            frontier = ",  ".join([*entries[:8], *["…"] * (len(entries) > 8)])
        facts = self.values[node]
        return self.step(says, tone, node, status, facts, path=self.route(node), frontier=frontier)
