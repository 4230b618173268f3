"""Narrates a search that holds one path: DFS, iterative deepening, IDA* and their kin."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import Any

from ..core import Message, Text, say, sentences
from ..search import PathRun, events, zero
from ..search.events import Arrival, Event
from ..search.listings import Function
from . import path_words as words
from .narrator import Narrator, counters
from .problems import has_method
from .recorder import Recorder
from .recording import NONE, Status, Step, Tone
from .states import number


class PathNarrator(Narrator):
    """A problem may put things in its own words with `explain` and `facts`."""

    run: PathRun[Any]

    def __init__(self, recorder: Recorder, run: PathRun[Any], listing: Sequence[Function]) -> None:
        super().__init__(recorder, run, listing)
        self.is_informed = run.bound == "threshold" or run.h is not zero
        self.limit, self.threshold = run.limit, inf
        self.details: dict[str, Any] = {}
        self.root = self.at = Arrival(run.problem.start, 0, 0, run.h(run.problem.start))
        self.expansions: list[tuple[Step, Arrival]] = []  # along the current path
        self.smallest_f, self.lowest_cut = inf, Step("")
        self.was_cut_off, self.is_deepening = False, True
        self.goal: Step | None = None

    def narrate(self, event: Event) -> None:
        if isinstance(event, Arrival):
            if not self.recorder.steps:
                self.begin(words.walk_begins(self.limit))
                self.recorder.steps[0].facts |= dict.fromkeys(counters(self.run), "0")
            if self.goal:  # The search has not stopped there after all.
                self.goal.message, self.goal = words.goal_passed(self.subject(self.goal.node)), None
            self.at = event
            if event.f is None:
                self.at = replace(event, f=event.g + self.run.h(event.state))
            self.was_cut_off |= isinstance(event, events.CutOffNode)
            del self.expansions[event.depth :]
        match event:
            case events.RoundBegins(bound, details):
                self.details = dict(details)
                self.begin_round(bound)
            case events.CutOffNode(f=None):
                node = self.arrive()
                message = words.at_the_limit(self.name(node), number(self.limit))
                self.tell("at_limit", message, "cut", node, "cut")
            case events.CutOffNode(f=f) if f is not None:
                self.cut_off(f)
            case events.GoalNode():
                node = self.arrive()
                message = words.goal(self.subject(node), self.working)
                step = self.tell("goal", message, "goal", node, "goal")
                self.goal = step if step.message is message else None
            case events.ThresholdLowered(threshold):
                self.threshold, self.is_deepening = threshold, False
                for earlier in self.recorder.steps:
                    earlier.facts.pop("next threshold", None)
            case events.ExpandedNode():
                self.expand()
            case events.Repeat(state, depth):
                why = words.CAME_FROM_THERE if self.run.prune == "parent" else words.ON_THE_PATH
                self.note_skipped(self.expansions[depth][0], state, why)
            case events.BackedUp(depth) if self.expansions[depth][0] is self.recorder.steps[-1]:
                step = self.recorder.steps[-1]
                step.message = self.explain("dead_end") or sentences(step.message, words.BACK_UP)
            case events.RoundEnds():
                self.end_round()

    def begin_round(self, bound: float) -> None:
        self.limit = bound if self.run.bound == "limit" else inf
        self.threshold = bound if self.is_informed else inf
        self.recorder.begin_round(self.run.bound, number(bound))
        count = len(self.run.thresholds)
        if count > 1:
            self.begin(words.round_begins(count, self.run.bound, number(bound)))
        else:
            self.begin(words.first_round(self.run.bound, number(bound), bound == self.root.f))

    def begin(self, message: Message) -> None:
        self.at, self.expansions, self.smallest_f = self.root, [], inf
        self.was_cut_off = False
        root = self.arrive()
        self.recorder.forget_children(NONE)  # The search is about to arrive there itself.
        self.tell("round", message, "round", root, "waiting")

    def cut_off(self, f: float) -> None:
        node, so_far = self.arrive(), self.smallest_f
        self.smallest_f = min(f, so_far)
        message = words.cut_off(self.name(node), self.working, number(self.threshold), f, so_far)
        if not (f > self.threshold and self.is_deepening):
            message = words.cut_off_by_a_bound(
                self.name(node), "f = {} + {} = {}".format(*self.values)
            )
        step = self.tell("cut_off", message, "cut", node, "cut")
        if f < so_far:
            self.lowest_cut = step

    def expand(self) -> None:
        node, name = self.arrive(), self.name
        if self.threshold < inf:
            message = words.expand_within(name(node), self.working, number(self.threshold))
        else:
            message = words.expand(name(node), self.at.depth, self.limit)
        # On the path first, since `explain` is told of it.
        self.expansions.append((Step(""), self.at))
        self.expansions[-1] = self.tell("expand", message, "expanded", node, "expanded"), self.at

    def end_round(self) -> None:
        count, node = len(self.run.thresholds), NONE
        if has_method(self.run.narration, "explain"):
            message = say("step.round_ends", "Round {round} ends.", round=count)
        elif not self.was_cut_off:
            message = words.exhausted(count)
        elif self.run.increment:
            message = words.adds_increment(count, number(self.smallest_f), self.run.increment)
        elif self.run.bound == "threshold":
            node = self.lowest_cut.node
            message = words.next_threshold(count, number(self.smallest_f), self.recorder.name(node))
        else:
            message = words.go_deeper(count)
        self.at, self.expansions = self.root, []
        step = self.tell("round_end", message, "round", node, is_current=False)
        if node != NONE:
            step.facts |= {name: self.lowest_cut.facts[name] for name in "ghf"}

    def arrive(self) -> int:
        parent = self.expansions[self.at.depth - 1][0].node if self.at.depth else NONE
        sum_ = "{}+{}={}".format(*self.values) if self.is_informed else ""
        return self.recorder.node(parent, self.at.state, sum=sum_)

    def tell(
        self,
        event: str,
        message: Text,
        tone: Tone,
        node: int = NONE,
        status: Status | None = None,
        is_current: bool = True,
    ) -> Step:
        facts: dict[str, Text]
        if self.is_informed:
            facts = dict(zip("ghf", self.values if is_current else "–––", strict=True))
            facts["threshold"] = number(self.threshold)
            if self.limit == inf and self.is_deepening:
                stepped = self.run.increment and self.threshold + self.run.increment
                facts["next threshold"] = number(stepped or self.smallest_f)
        else:
            facts = {"depth": str(self.at.depth) if is_current else "–"}
            if self.limit < inf:
                facts["limit"] = number(self.limit)
        path = self.route(node) if is_current else ""
        step = self.step(self.explain(event) or message, tone, node, status, facts, {"path": path})
        narration: Any = self.run.narration
        if has_method(narration, "facts"):
            more = dict(narration.facts(self.variables)).items()
            step.variables |= {k: v if isinstance(v, Message) else number(v) for k, v in more}
        return step

    def explain(self, event: str, **more: object) -> Text | None:
        narration: Any = self.run.narration
        if not has_method(narration, "explain"):
            return None
        said: Text | None = narration.explain(event, self.at.state, self.variables | more)
        return said

    def explain_result(self, result: object) -> Text | None:
        self.at = self.root
        return self.explain("done", result=result)

    @property
    def variables(self) -> dict[str, Any]:
        """What docs/stepper.md promises to `explain` and `facts`."""
        run, at, path = self.run, self.at, [each.state for _, each in self.expansions]
        return {
            **{"problem": run.problem, "h": run.h, "prune": run.prune, "limits": run.limits},
            **{"limit": self.limit, "threshold": self.threshold, "increment": run.increment},
            **{"state": at.state, "g": at.g, "f": at.f, "path": path, "on_path": set(path)},
            **{"next_bound": self.smallest_f, "meter": run},
            **self.details,
        }

    @property
    def values(self) -> tuple[str, str, str]:
        """g, h and f at the current node."""
        g, f = self.at.g, self.at.f or 0
        return number(g), number(f - g), number(f)

    @property
    def working(self) -> str:
        return "f = {} + {} = {}".format(*self.values) if self.threshold < inf else ""
