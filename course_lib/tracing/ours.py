"""Records a run of one of the course's own searches."""

import sys
from collections.abc import Callable
from dataclasses import replace
from types import FrameType
from typing import Any, get_origin

from ..core import sentences
from ..search import CutOff, Limits, Meter, Result, SearchLimit, astar, depth_limited
from ..search.problem import known_unsolvable
from ..worker.plain import shorten
from .frontiers import BestFirstNarrator, BidirectionalNarrator, BreadthFirstNarrator
from .narrator import Narrator, counters
from .problems import has_method
from .recorder import MAX_NODES, Recorder
from .recording import NONE, Recording, Step
from .states import counted, number
from .walks import WalkNarrator

LIMITS = Limits(visited=250_000)
"""About half a second's work, so that a stepper never keeps its reader waiting."""
LONGEST_PATH_ADDED = 1_500
GO_BETWEENS = (astar.__code__, depth_limited.__code__)
"""Searches that another search hands its work to."""
NARRATORS: dict[Any, type[Narrator]] = {
    kind.follows: kind
    for kind in (WalkNarrator, BreadthFirstNarrator, BidirectionalNarrator, BestFirstNarrator)
}


def is_ours(search: Callable[..., Any]) -> bool:
    """Whether this is a search of the course's, whose variables the narrators know."""
    returns = getattr(search, "__annotations__", {}).get("return")
    # A decorator copies `__module__` on to its wrapper, but not the globals.
    home = getattr(search, "__globals__", {}).get("__name__", "")
    is_readable = home.startswith(("course_lib.search.", "course_lib.puzzles."))
    return is_readable and get_origin(returns) is Result


def record_search(
    search: Callable[..., Result[Any]],
    problem: Any,
    args: tuple[Any, ...],
    options: dict[str, Any],
    max_nodes: int | None = None,
) -> Recording:
    """Run a search once. Past `max_nodes` it runs on unwatched, and only its end is recorded."""
    recorder = Recorder(search.__name__, problem, max_nodes or MAX_NODES)
    listener = _Listener(recorder, search)
    outcome: Result[Any] | SearchLimit
    debugger = sys.gettrace()
    sys.settrace(listener.on_call)
    try:
        outcome = search(*args, **{**options, "limits": options.get("limits") or LIMITS})
    except SearchLimit as limit:
        outcome = limit
    finally:
        sys.settrace(debugger)
    _conclude(recorder, listener, outcome)
    return recorder.recording


class _Listener:
    def __init__(self, recorder: Recorder, search: Callable[..., Any]) -> None:
        self.recorder, self.code = recorder, search.__code__
        self.frame: FrameType | None = None
        self.narrator: Narrator | None = None
        self.meter: Meter[Any] | None = None
        self.unwatched_from: int | None = None

    def on_call(self, frame: FrameType, event: str, arg: object) -> Any:
        if frame.f_code is self.code and self.frame is None:
            self.frame = frame
        kind = NARRATORS.get(frame.f_code)
        # A heuristic may run searches of its own, and iddfs may check its costs with a last walk.
        if kind is None or not self.is_called_by_search(frame):
            return None
        self.narrator = kind(self.recorder, frame)
        return self.on_event

    def is_called_by_search(self, frame: FrameType) -> bool:
        while frame is not self.frame and frame.f_back:
            frame = frame.f_back
            if frame is not self.frame and frame.f_code not in GO_BETWEENS:
                return False
        return True

    def on_event(self, frame: FrameType, event: str, arg: object) -> Any:
        assert self.narrator
        self.narrator.hear(event)
        self.meter = self.narrator.meter or self.meter
        if self.meter and self.recorder.is_full:
            self.unwatched_from = self.meter.visited
            sys.settrace(None)
        return self.on_event


def _conclude(recorder: Recorder, listener: _Listener, outcome: Result[Any] | SearchLimit) -> None:
    steps, meter = recorder.steps, listener.meter
    last = steps[-1] if steps else Step("")
    end = replace(last, marks=[], facts={**last.facts, **(counters(meter) if meter else {})})
    if isinstance(outcome, SearchLimit):
        end.message, end.tone = str(outcome), "cut" if isinstance(outcome, CutOff) else "trouble"
    elif outcome.path:
        moves = len(outcome.path) - 1
        cost = "" if outcome.cost == moves else f" that costs {number(outcome.cost)}"
        end.message, end.tone = f"Done: a path of {counted(moves, 'move')}{cost}.", "goal"
    elif known_unsolvable(recorder.problem):
        end.message = (
            "There is no path. The problem can tell that by itself, so nothing is searched."
        )
        end.node = recorder.node(NONE, recorder.problem.start)
        end.marks.append((end.node, "waiting"))
    else:
        end.message, end.tone = "Done: there is no path. Nothing is left to try.", "round"
    if last.tone != "goal" and steps:
        _leave_the_node(end)
    if meter and listener.unwatched_from not in (None, meter.visited):
        _sum_up_the_rest(recorder, end, meter, listener.unwatched_from or 0)
    if isinstance(outcome, Result):
        if outcome.path and end.partner == NONE:
            _show_path(recorder, end, outcome.path)
        if has_method(recorder.problem, "explain") and listener.frame:
            variables = {**listener.frame.f_locals, "result": outcome}
            says = recorder.problem.explain("done", recorder.problem.start, variables)
            end.message = says or end.says
    if meter and len(rounds := meter.result(None).rounds) > 1:
        counts = [f"{count:,}" for count in rounds]
        if len(counts) > 12:
            counts[3:-6] = ["…"]
        end.variables = {**end.variables, "visited by round": shorten(" + ".join(counts), 140)}
    steps.append(end)


def _leave_the_node(end: Step) -> None:
    end.node, end.variables = NONE, {k: v for k, v in end.variables.items() if k != "path"}
    end.facts |= {name: "–" for name in ("g", "h", "f", "depth") if name in end.facts}


def _sum_up_the_rest(recorder: Recorder, end: Step, meter: Meter[Any], shown: int) -> None:
    rounds = recorder.recording.round_list
    unseen = len(meter.thresholds) - len(rounds)
    later = f", and leave out {counted(unseen, 'whole round')}" if unseen else ""
    recorder.recording.left_out = (
        f"Too large to draw whole: the steps cover the first {shown:,} of {meter.visited:,} nodes "
        f"visited{later}. The last step shows how the search ended."
    )
    _leave_the_node(end)
    end.variables, end.source = {}, NONE
    end.facts.pop("next threshold", None)
    if unseen:
        bound = number(meter.thresholds[-1])
        recorder.begin_round(rounds[0].kind, bound)
        end.facts |= {name: bound for name in ("threshold", "limit") if name in end.facts}
        end.round += 1


def _show_path(recorder: Recorder, end: Step, path: list[Any]) -> None:
    """End on the answer, adding what was not recorded of it."""
    if end.node != NONE and not has_method(recorder.problem, "explain"):
        return
    if len(path) > LONGEST_PATH_ADDED:
        recorder.recording.left_out = sentences(
            recorder.recording.left_out, "Its path is too long to draw."
        )
        return
    _leave_the_node(end)
    for state in path:
        end.node = recorder.known_node(end.node, state)
        end.marks.append((end.node, "expanded"))
    end.marks[-1] = (end.node, "goal")
