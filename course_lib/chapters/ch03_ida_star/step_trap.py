"""Build a map on which a threshold that rises by a fixed step finds a dearer path."""

from collections.abc import Iterator
from functools import partial
from math import isclose
from random import Random
from typing import Any

from course_lib.checks import pictures
from course_lib.checks.exercise import Ask, Case, Exercise, Form, Run, Wrong
from course_lib.checks.graphs import Graph
from course_lib.checks.pictures import numeral
from course_lib.search import ida_star, zero

FORM = Form(
    tuple[tuple[object, object, float], ...],
    "should return a list of roads, each (from, to, cost).",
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
    picture = pictures.graph(graph)
    if best.cost is None or found.cost is None:
        return Wrong("returned a map with no path from S to G.", picture=picture)
    if isclose(found.cost, best.cost):
        return Wrong(
            f"does not fool the search: at threshold {numeral(found.thresholds[-1])} it finds a "
            f"path that costs {numeral(found.cost)}, and none is cheaper.",
            picture=picture,
        )
    if long_roads and (shortest := min(cost for _, _, cost in graph.edges)) <= step:
        summary = f"fools the search, but has a road of {numeral(shortest)}, not over the step."
        return Wrong(summary, picture=picture)
    return None


def _against_the_rules(roads: Any, step: float) -> str | None:
    if len(roads) > MOST_ROADS:
        return f"returned {len(roads)} roads, and {MOST_ROADS} is the most allowed."
    for _, _, cost in roads:
        if not 0 < cost <= MOST_STEPS_LONG * step:
            return f"has a cost that is not above 0 and at most {MOST_STEPS_LONG} steps."
    return None


def cases(steps: list[float], long_roads: bool = False) -> Iterator[Case]:
    return (Case(step, judge=partial(judge, long_roads=long_roads)) for step in steps)


def some_steps(rng: Random) -> list[float]:
    return [1, 0.5, 10, 0.001, 1e-6, *(rng.randint(2, 999) / 100 for _ in range(12))]


@exercise.part("A step of 1", points=1)
def step_of_one(rng: Random) -> Iterator[Case]:
    return cases([1])


@exercise.part("Any step", points=1)
def any_step(rng: Random) -> Iterator[Case]:
    return cases(some_steps(rng))


@exercise.part("Any step, with every road longer than the step", points=1)
def long_roads_only(rng: Random) -> Iterator[Case]:
    return cases(some_steps(rng), long_roads=True)


@exercise.mistake(
    "Costs that the threshold lands on",
    "3.4",
    "Every cost is a whole number of steps, so the threshold stops exactly at the cheapest cost. "
    "It has to step over it.",
)
def whole_steps(case: Case, run: Run, ask: Ask) -> bool:
    (step,), roads = case.args, ask.value(case)
    if _against_the_rules(roads, step) or any(cost % step for _, _, cost in roads):
        return False
    return ida_star(Graph(roads, "S", "G", directed=True), zero).path is not None


@exercise.mistake(
    "The cheap path is tried first",
    "3.4",
    "The last round can afford a dearer path, but it meets the cheapest one first. "
    "In which order does a depth-first search try your roads?",
)
def wrong_order(case: Case, run: Run, ask: Ask) -> bool:
    turned = Run("returned", ask.value(case)[::-1])
    return judge(case, run, False) is not None and judge(case, turned, False) is None
