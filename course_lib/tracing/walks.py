"""Narrates the depth-first walk: DFS, depth-limited search, deepening, IDA* and their kin."""

from math import inf
from types import FrameType

from ..search import bounded_walk, zero
from .narrator import Narrator, Variables, after
from .problems import has_method
from .recorder import Recorder
from .recording import NONE, RoundKind, Status, Step, Tone
from .states import counted, number


class WalkNarrator(Narrator):
    """One round. A problem may put things in its own words with `explain` and `facts`."""

    follows = bounded_walk.__code__

    def __init__(self, recorder: Recorder, frame: FrameType) -> None:
        super().__init__(recorder, frame)
        self.caller = frame.f_back or frame
        self.expansions: list[Step] = []
        self.lowest_cut = Step("")

    @after("next_bound = inf")
    def begin(self, v: Variables) -> None:
        thresholds = v["meter"].thresholds
        if len(thresholds) > 1:
            self.recorder.begin_round(self.bound_name(v), number(thresholds[-1]))
            says = (
                f"Round {len(thresholds)} starts again from the root, with {self.bound_name(v)} "
                f"{number(thresholds[-1])}. Nothing is remembered from the round before."
            )
        elif thresholds:
            self.recorder.begin_round(self.bound_name(v), number(thresholds[0]))
            says = f"Round 1 begins with {self.bound_name(v)} {number(thresholds[0])}"
            says += ", which is h of the start." if v["threshold"] < inf else ": no moves at all."
        elif v["limit"] < inf:
            says = f"The walk begins. It will go at most {counted(int(v['limit']), 'move')} deep."
        else:
            says = "The walk begins. It will follow each branch to its end before it tries another."
        start = v["problem"].start
        at_root = {**v, "state": start, "g": 0, "f": v["h"](start)}
        root = self.arrive(at_root, 0)
        self.recorder.forget_children(NONE)  # The walk is about to arrive there itself.
        self.in_caller(self.tell("round", at_root, says, "round", root, "waiting"))

    @after("continue")
    def skip(self, v: Variables) -> None:
        why = "that is the way it came" if v["prune"] == "parent" else "already on the path"
        self.note_skipped(self.expansions[len(v["path"]) - 1], v["state"], why)

    @after("if f > threshold:")
    def cut_off(self, v: Variables) -> None:
        f, so_far = v["f"], v["next_bound"]
        if not f > v["threshold"]:
            return
        node = self.arrive(v, len(v["path"]))
        says = (
            f"Cut off {self.name(node)}: {self.working(v)} is over the threshold, "
            f"{number(v['threshold'])}. "
        )
        if f < so_far:
            says += f"That is the {'first' if so_far == inf else 'smallest'} f cut off so far."
        else:
            says += f"The smallest f cut off is still {number(so_far)}."
        step = self.tell("cut_off", {**v, "next_bound": min(f, so_far)}, says, "cut", node, "cut")
        if f < so_far:
            self.lowest_cut = step

    @after("return [*path, state], g")
    def goal(self, v: Variables) -> None:
        node = self.arrive(v, len(v["path"]))
        says = f"{self.name(node)} is a goal"
        if v["threshold"] < inf:
            says += f", and {self.working(v)} is within the threshold"
        self.tell("goal", v, f"{says}. The search stops here.", "goal", node, "goal")

    @after("elif len(path) == limit:")
    def at_limit(self, v: Variables) -> None:
        if len(v["path"]) != v["limit"]:
            return
        node = self.arrive(v, len(v["path"]))
        says = (
            f"Cut off {self.name(node)}: it is not a goal, and it lies at the depth "
            f"limit, {number(v['limit'])}."
        )
        if not self.passes_goal(v, node):
            self.tell("at_limit", v, says, "cut", node, "cut")

    @after("stack.append(")
    def expand(self, v: Variables) -> None:
        depth = len(v["path"]) - 1
        node = self.arrive(v, depth)
        says = f"Expand {self.name(node)}: it is not a goal"
        if v["threshold"] < inf:
            says += f", and {self.working(v)} is within the threshold, {number(v['threshold'])}"
        elif v["limit"] < inf:
            says += f", and its depth, {depth}, is short of the limit, {number(v['limit'])}"
        if not self.passes_goal(v, node):
            self.tell("expand", v, f"{says}.", "expanded", node, "expanded")
        self.expansions[depth:] = self.recorder.steps[-1:]

    @after("stack.pop()")
    def back_up(self, v: Variables) -> None:
        step = self.recorder.steps[-1]
        if v["path"] and step is self.expansions[len(v["path"]) - 1] and step.tone != "goal":
            usual = f"{step.says} There is no child to try, so the walk backs up."
            step.message = self.explain("dead_end", {**v, "state": v["path"][-1]}) or usual

    @after("return None, next_bound")
    def end(self, v: Variables) -> None:
        if not v["meter"].thresholds:
            return
        bound, node = v["next_bound"], NONE
        says = f"Round {len(v['meter'].thresholds)} ends"
        if has_method(self.recorder.problem, "explain"):
            says += "."
        elif bound == inf:
            says += " with no goal and nothing cut off, so another round would see nothing new."
        elif increment := self.caller.f_locals.get("increment"):
            says += (
                f" with no goal. The smallest f cut off was {number(bound)}, but this search "
                f"just adds {number(increment)} to the threshold."
            )
        elif v["threshold"] < inf:
            node = self.lowest_cut.node
            says += (
                f" with no goal. The smallest f cut off was {number(bound)}, at "
                f"{self.recorder.name(node) or 'the node marked'}, so that is the next threshold."
            )
        else:
            says += " with no goal. Something was cut off, so a goal may lie one move deeper."
        step = self.tell("round_end", v, says, "round", node, current=False)
        if node != NONE:
            step.facts |= {name: self.lowest_cut.facts[name] for name in "ghf"}

    def arrive(self, v: Variables, depth: int) -> int:
        parent = self.expansions[depth - 1].node if depth else NONE
        g, f = number(v["g"]), number(v["f"])
        working = f"{g}+{self.estimate(v)}={f}" if self.is_informed(v) else ""
        return self.recorder.node(parent, v["state"], sum=working)

    def passes_goal(self, v: Variables, node: int) -> bool:
        """Tell of a goal that the walk was not stopped for, as it looks for a better one."""
        problem = self.recorder.problem
        if v["problem"] is problem or not problem.is_goal(v["state"]):
            return False
        self.tell("goal", v, "This is a goal, but a better one may follow.", "goal", node, "goal")
        return True

    def tell(
        self,
        event: str,
        v: Variables,
        says: str,
        tone: Tone,
        node: int = NONE,
        status: Status | None = None,
        current: bool = True,
    ) -> Step:
        at_node = current and node != NONE
        facts = {}
        if self.is_informed(v):
            values = (number(v["g"]), self.estimate(v), number(v["f"])) if at_node else "–––"
            facts = dict(zip("ghf", values, strict=True))
            facts["threshold"] = number(v["threshold"])
            if v["limit"] == inf:
                facts["next threshold"] = self.next_threshold(v)
        else:
            depth = len(v["path"]) - (v["path"][-1:] == [v.get("state")] and status == "expanded")
            facts["depth"] = str(depth) if at_node else "–"
            if v["limit"] < inf:
                facts["limit"] = number(v["limit"])
        says = self.explain(event, v if at_node else {**v, "state": v["problem"].start}) or says
        step = self.step(says, tone, node, status, facts, path=self.route(node) if at_node else "")
        if has_method(self.recorder.problem, "facts"):
            more = self.recorder.problem.facts({**self.caller.f_locals, **v})
            step.variables |= {name: number(value) for name, value in more.items()}
        return step

    def in_caller(self, step: Step) -> None:
        """Show the line that called the walk, which is where a round begins."""
        step.source, step.line = self.recorder.source(self.caller.f_code), self.caller.f_lineno

    def explain(self, event: str, v: Variables) -> str | None:
        problem = self.recorder.problem
        if not has_method(problem, "explain"):
            return None
        says: str | None = problem.explain(event, v["state"], {**self.caller.f_locals, **v})
        return says

    def next_threshold(self, v: Variables) -> str:
        if increment := self.caller.f_locals.get("increment"):
            return number(v["threshold"] + increment)
        return number(v["next_bound"])

    def working(self, v: Variables) -> str:
        return f"f = {number(v['g'])} + {self.estimate(v)} = {number(v['f'])}"

    @staticmethod
    def estimate(v: Variables) -> str:
        return number(v["f"] - v["g"])

    @staticmethod
    def is_informed(v: Variables) -> bool:
        return v["h"] is not zero or v["threshold"] < inf

    @staticmethod
    def bound_name(v: Variables) -> RoundKind:
        return "limit" if v["limit"] < inf else "threshold"
