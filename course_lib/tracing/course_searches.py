"""Records a run of one of the course's searches, from the events that it reports."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..core import say, say_count, sentences
from ..search import CutOff, FrontierRun, Limits, PathRun, Result, SearchLimit
from ..search.events import Event, Line, RunBegins, listening
from ..search.listings import listing_of
from ..search.problem import known_unsolvable
from ..worker.plain import shorten
from .frontier_narrators import BestFirstNarrator, BidirectionalNarrator, FrontierNarrator
from .narrator import Narrator, counters
from .path_narrator import PathNarrator
from .recorder import MAX_NODES, Recorder
from .recording import NONE, Recording, Step
from .states import number

LIMITS = Limits(visited=250_000)
"""About half a second's work, so that a stepper never keeps its reader waiting."""
LONGEST_PATH_ADDED = 1_500
BY_ORDER = {"oldest": FrontierNarrator, "both ends": BidirectionalNarrator}


def is_a_course_search(search: object) -> bool:
    return bool(listing_of(search))


def record_search(
    search: Callable[..., Result[Any]],
    problem: Any,
    args: tuple[Any, ...],
    options: dict[str, Any],
    max_nodes: int | None = None,
) -> Recording:
    """Run a search once. Past `max_nodes` it runs on unheard, and only its end is recorded."""
    listener = _Listener(Recorder(search.__name__, problem, max_nodes or MAX_NODES), search)
    outcome: Result[Any] | SearchLimit
    try:
        with listening(listener):
            outcome = search(*args, **{**options, "limits": options.get("limits") or LIMITS})
        listener.narrator.finish()
    except SearchLimit as limit:
        outcome = limit
    _conclude(listener.narrator, outcome, listener.heard_up_to)
    return listener.recorder.recording


class _Listener:
    narrator: Narrator

    def __init__(self, recorder: Recorder, search: Callable[..., Any]) -> None:
        self.recorder, self.listing = recorder, listing_of(search)
        self.heard_up_to: int | None = None  # the nodes visited when the recording became full

    def __call__(self, event: Event, line: Line) -> bool:
        match event:
            case RunBegins(PathRun() as run):
                self.narrator = PathNarrator(self.recorder, run, self.listing)
            case RunBegins(FrontierRun() as run):
                kind = BY_ORDER.get(run.order, BestFirstNarrator)
                self.narrator = kind(self.recorder, run, self.listing)
            case _:
                self.narrator.hear(event, line)
        if self.recorder.is_full:
            self.heard_up_to = self.narrator.run.visited
        return not self.recorder.is_full


def _conclude(narrator: Narrator, outcome: Result[Any] | SearchLimit, heard: int | None) -> None:
    recorder, run = narrator.recorder, narrator.run
    last = recorder.steps[-1] if recorder.steps else Step("")
    end = replace(last, marks=[], facts={**last.facts, **counters(run)} if recorder.steps else {})
    _say_how_it_ended(recorder, end, outcome)
    if last.tone != "goal" and recorder.steps:
        _leave_the_node(end)
    if heard is not None and heard != run.visited:
        _sum_up_the_rest(narrator, end, heard)
    if isinstance(outcome, Result):
        own_words = narrator.explain_result(outcome)
        # A search that speaks for itself may have gone on past its answer.
        if outcome.path and end.partner == NONE and (end.node == NONE or own_words):
            _show_path(recorder, end, outcome.path)
        end.message = own_words or end.message
    if len(rounds := run.result(None).rounds) > 1:
        counts = [f"{count:,}" for count in rounds]
        if len(counts) > 12:
            counts[3:-6] = ["…"]
        end.variables = {**end.variables, "visited by round": shorten(" + ".join(counts), 140)}
    recorder.steps.append(end)


def _say_how_it_ended(recorder: Recorder, end: Step, outcome: Result[Any] | SearchLimit) -> None:
    if isinstance(outcome, SearchLimit):
        end.message, end.tone = outcome.args[0], "cut" if isinstance(outcome, CutOff) else "trouble"
    elif outcome.path and outcome.cost == len(outcome.path) - 1:
        end.tone = "goal"
        end.message = say_count(
            "step.done",
            "Done: a path of {count} move.",
            "Done: a path of {count:,} moves.",
            len(outcome.path) - 1,
        )
    elif outcome.path:
        end.tone = "goal"
        end.message = say_count(
            "step.done_with_cost",
            "Done: a path of {count} move that costs {cost}.",
            "Done: a path of {count:,} moves that costs {cost}.",
            len(outcome.path) - 1,
            cost=number(outcome.cost),
        )
    elif known_unsolvable(recorder.problem):
        end.message = say(
            "step.unsolvable",
            "There is no path. The problem can tell that by itself, so nothing is searched.",
        )
        end.node = recorder.node(NONE, recorder.problem.start)
        end.marks.append((end.node, "waiting"))
    else:
        end.tone = "round"
        end.message = say("step.no_path", "Done: there is no path. Nothing is left to try.")


def _leave_the_node(end: Step) -> None:
    end.node, end.variables = NONE, {k: v for k, v in end.variables.items() if k != "path"}
    end.facts |= {name: "–" for name in ("g", "h", "f", "depth") if name in end.facts}


def _sum_up_the_rest(narrator: Narrator, end: Step, shown: int) -> None:
    recorder, run = narrator.recorder, narrator.run
    rounds = recorder.recording.round_list
    unseen = len(run.thresholds) - len(rounds)
    later = say_count(
        "step.rounds_left_out",
        "They leave out {count} whole round.",
        "They leave out {count:,} whole rounds.",
        unseen,
    )
    recorder.recording.left_out = sentences(
        say(
            "step.too_large",
            "Too large to draw whole: the steps cover the first {shown:,} of {visited:,} nodes "
            "visited.",
            shown=shown,
            visited=run.visited,
        ),
        later if unseen else None,
        say("step.last_shows_the_end", "The last step shows how the search ended."),
    )
    _leave_the_node(end)
    end.variables, end.source = {}, NONE
    end.facts.pop("next threshold", None)
    if unseen:
        bound = number(run.thresholds[-1])
        recorder.begin_round(rounds[0].kind, bound)
        end.facts |= {name: bound for name in ("threshold", "limit") if name in end.facts}
        end.round += 1


def _show_path(recorder: Recorder, end: Step, path: list[Any]) -> None:
    """End on the answer, adding what was not recorded of it."""
    if len(path) > LONGEST_PATH_ADDED:
        too_long = say("step.path_too_long", "Its path is too long to draw.")
        recorder.recording.left_out = sentences(recorder.recording.left_out, too_long)
        return
    _leave_the_node(end)
    for state in path:
        end.node = recorder.known_node(end.node, state)
        end.marks.append((end.node, "expanded"))
    end.marks[-1] = (end.node, "goal")
