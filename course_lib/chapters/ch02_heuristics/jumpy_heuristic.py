"""`jumpy_heuristic()`: admissible estimates that are inconsistent, and fool a closed set."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from heapq import heappop, heappush

from course_lib.checks import pictures
from course_lib.checks.exercise import Ask, Case, Exercise, Run, Wrong
from course_lib.checks.graphs import Estimates, Graph, distances_to_goal
from course_lib.core import Message, listed, say

ROADS = Graph(
    [("S", "A", 2), ("A", "B", 1), ("B", "D", 2), ("S", "C", 3), ("C", "D", 4), ("D", "G", 4)],
    "S",
    "G",
)
TRUTH = distances_to_goal(ROADS)
exercise = Exercise("counterexample")


def _malformed(h: object) -> Wrong | None:
    if not (isinstance(h, dict) and h.keys() == TRUTH.keys()):
        return Wrong(
            say(
                "jumpy_heuristic.form",
                "{function} should return a dictionary with the keys {towns}.",
                towns=listed("SABCDG"),
            )
        )
    if not all(isinstance(value, int | float | Fraction) and value >= 0 for value in h.values()):
        return Wrong(
            say(
                "jumpy_heuristic.negative",
                "{function} should give each town a number that is not negative.",
            )
        )
    return None


def _judge(fault: Callable[[Estimates], Message | None], case: Case, run: Run) -> Wrong | None:
    if wrong := _malformed(run.value):
        return wrong
    h = Estimates(run.value)
    too_high = [town for town in TRUTH if h[town] > TRUTH[town]]
    summary = (
        say(
            "jumpy_heuristic.overestimates",
            "{function} is not admissible: it overestimates at {town}.",
            town=too_high[0],
        )
        if too_high
        else fault(h)
    )
    return Wrong(summary, picture=pictures.graph(ROADS, h=h)) if summary else None


def _is_consistent(h: Estimates) -> Message | None:
    if any(abs(h[a] - h[b]) > cost for a, b, cost in ROADS.edges):
        return None
    return say(
        "jumpy_heuristic.consistent",
        "{function} is admissible, but it is consistent too: no road lowers it by more than the "
        "length of that road.",
    )


def _fools_nobody(h: Estimates) -> Message | None:
    frontier: list[tuple[float, str, float]] = [(h["S"], "S", 0)]
    closed: list[str] = []
    while True:
        _, town, g = heappop(frontier)
        if town == ROADS.goal:
            break
        if town not in closed:
            closed.append(town)
            for child, cost in ROADS.successors(town):
                heappush(frontier, (g + cost + h[child], child, g + cost))
    if g > TRUTH["S"]:
        return None
    return say(
        "jumpy_heuristic.not_fooled",
        "{function} does not fool the search, which expands {towns} and finds the best path.",
        towns=listed(closed, "commas"),
    )


@exercise.part(say("jumpy_heuristic.part_inconsistent", "Admissible but not consistent"), points=1)
def inconsistent(rng: object) -> list[Case]:
    return [Case(judge=partial(_judge, _is_consistent))]


@exercise.part(say("jumpy_heuristic.part_fools_a_closed_set", "It fools a closed set"), points=2)
def fools_a_closed_set(rng: object) -> list[Case]:
    return [Case(judge=partial(_judge, _fools_nobody))]


@exercise.mistake(
    say("jumpy_heuristic.is_not_zero_at_the_goal", "An estimate above 0 at the goal"),
    section="2.3",
    advice=say(
        "jumpy_heuristic.is_not_zero_at_the_goal_advice",
        "The true distance from the goal is 0, so an admissible heuristic must be 0 there.",
    ),
)
def is_not_zero_at_the_goal(case: Case, run: Run, ask: Ask) -> bool:
    h = ask.value(case)
    return not _malformed(h) and [town for town in TRUTH if h[town] > TRUTH[town]] == [ROADS.goal]
