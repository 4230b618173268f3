"""Build a map on which a threshold that rises by a fixed step finds a more expensive path."""

from collections.abc import Iterator
from functools import partial
from math import isclose
from random import Random
from typing import Any

from course_lib.checks import pictures
from course_lib.checks.exercise import Ask, Case, Exercise, Form, Run, Wrong
from course_lib.checks.graphs import Graph
from course_lib.checks.pictures import numeral
from course_lib.core import Message, say, say_count
from course_lib.search import ida_star, zero

FORM = Form(
    tuple[tuple[object, object, float], ...],
    say("step_trap.form", "{function} should return a list of roads, each `(from, to, cost)`."),
)
exercise = Exercise("counterexample", returns=FORM)

MOST_ROADS = 8
MOST_STEPS_LONG = 100


def judge(case: Case, run: Run, long_roads: bool) -> Wrong | None:
    (step,) = case.args
    if fault := _against_the_rules(run.value, step):
        return Wrong(fault)
    graph = Graph(run.value, "S", "G", directed=True)
    best, found = ida_star(graph, zero), ida_star(graph, zero, increment=step)
    if best.cost is None or found.cost is None:
        summary = say("step_trap.no_path", "{function} returned a map with no path from S to G.")
    elif isclose(found.cost, best.cost):
        summary = say(
            "step_trap.not_fooled",
            "{function} does not fool the search, which finds a path that costs {cost} at "
            "threshold {threshold}. No path is cheaper.",
            cost=numeral(found.cost),
            threshold=numeral(found.thresholds[-1]),
        )
    elif long_roads and (shortest := min(cost for _, _, cost in graph.edges)) <= step:
        summary = say(
            "step_trap.short_road",
            "{function} fools the search, but has a road of length {length}, which is not longer "
            "than the step.",
            length=numeral(shortest),
        )
    else:
        return None
    return Wrong(summary, picture=pictures.graph(graph))


def _against_the_rules(roads: Any, step: float) -> Message | None:
    if len(roads) > MOST_ROADS:
        return say_count(
            "step_trap.too_many_roads",
            "{function} returned {count} road, but at most {most} are allowed.",
            "{function} returned {count} roads, but at most {most} are allowed.",
            len(roads),
            most=MOST_ROADS,
        )
    for _, _, cost in roads:
        if not 0 < cost <= MOST_STEPS_LONG * step:
            return say(
                "step_trap.cost_out_of_range",
                "{function} should give each road a cost above 0 and at most `{most} * step`.",
                most=MOST_STEPS_LONG,
            )
    return None


def cases(steps: list[float], long_roads: bool = False) -> Iterator[Case]:
    return (Case(step, judge=partial(judge, long_roads=long_roads)) for step in steps)


def some_steps(rng: Random) -> list[float]:
    return [1, 0.5, 10, 0.001, 1e-6, *(rng.randint(2, 999) / 100 for _ in range(12))]


@exercise.part(say("step_trap.part_step_of_one", "A step of 1"), points=1)
def step_of_one(rng: Random) -> Iterator[Case]:
    return cases([1])


@exercise.part(say("step_trap.part_any_step", "Any step"), points=1)
def any_step(rng: Random) -> Iterator[Case]:
    return cases(some_steps(rng))


@exercise.part(
    say("step_trap.part_long_roads_only", "Any step, with every road longer than the step"),
    points=1,
)
def long_roads_only(rng: Random) -> Iterator[Case]:
    return cases(some_steps(rng), long_roads=True)


@exercise.mistake(
    say("step_trap.whole_steps", "Costs that the threshold reaches exactly"),
    "3.4",
    say(
        "step_trap.whole_steps_advice",
        "Every cost is a whole number of steps, so the threshold stops exactly at the cheapest "
        "cost. It has to step over it.",
    ),
)
def whole_steps(case: Case, run: Run, ask: Ask) -> bool:
    (step,), roads = case.args, ask.value(case)
    if _against_the_rules(roads, step) or any(cost % step for _, _, cost in roads):
        return False
    return ida_star(Graph(roads, "S", "G", directed=True), zero).path is not None


@exercise.mistake(
    say("step_trap.wrong_order", "The cheap path is tried first"),
    "3.4",
    say(
        "step_trap.wrong_order_advice",
        "The last threshold allows a more expensive path, but the search finds the cheapest one "
        "first. In which order does a depth-first search try your roads?",
    ),
)
def wrong_order(case: Case, run: Run, ask: Ask) -> bool:
    turned = Run("returned", ask.value(case)[::-1])
    return judge(case, run, False) is not None and judge(case, turned, False) is None
