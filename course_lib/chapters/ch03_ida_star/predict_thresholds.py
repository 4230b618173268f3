"""Predict IDA*'s thresholds on a map and on a sliding puzzle."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any

from course_lib.checks import pictures
from course_lib.checks.exercise import Ask, Case, Exercise, Form, Run, Wrong
from course_lib.checks.graphs import Estimates, Graph
from course_lib.checks.predictions import entry
from course_lib.puzzles import SlidingPuzzle, manhattan
from course_lib.search import ida_star

FORM = Form(tuple[object, ...], 'should return a dict with a list under each of "map" and "tiles".')
exercise = Exercise("predict", returns=FORM)

ROADS = [
    ("S", "A", 2), ("S", "B", 3), ("S", "C", 6), ("A", "G", 12),
    ("A", "D", 5), ("B", "D", 2), ("D", "G", 6), ("C", "G", 7),
]  # fmt: skip
TRIP = Graph(ROADS, "S", "G", directed=True)
SIGNPOSTS = Estimates(S=4, A=3, B=5, C=6, D=2, G=0)
F_OF_THE_DEARER_ROUTE_TO_D = 9
PUZZLE = SlidingPuzzle("102345786")
BLANK_FROM_HOME = 3


def judge(case: Case, run: Run) -> Wrong | None:
    if run.value == case.expect:
        return None
    pairs = zip(run.value, case.expect, strict=False)
    agreed = next((n for n, (given, right) in enumerate(pairs) if given != right), None)
    if agreed is not None:
        return Wrong(f"first goes wrong at the threshold of round {agreed + 1}.")
    if len(run.value) < len(case.expect):
        return Wrong("is right as far as it goes, but IDA* needs more rounds than that.")
    return Wrong("goes on after the round in which IDA* accepts the goal.")


def question(key: str, problem: Any, h: Any, **keywords: Any) -> Case:
    expect = tuple(ida_star(problem, h).thresholds)
    return Case(expect=expect, judge=judge, through=partial(entry, key), **keywords)


@exercise.part("The map", points=2)
def on_the_map(rng: Random) -> Iterator[Case]:
    picture = pictures.graph(TRIP, h=SIGNPOSTS)
    yield question("map", TRIP, SIGNPOSTS, about="the map", picture=picture)


@exercise.part("The sliding puzzle", points=1)
def on_the_puzzle(rng: Random) -> Iterator[Case]:
    picture = pictures.tiles([PUZZLE.start, PUZZLE.goal], ["start", "goal"])
    yield question("tiles", PUZZLE, manhattan(PUZZLE), about="the puzzle", picture=picture)


@exercise.mistake(
    "Starting from 0",
    "3.2",
    "A round whose threshold is below the start's own f would cut off the start and see nothing.",
)
def starts_from_zero(case: Case, run: Run, ask: Ask) -> bool:
    return bool(ask.value(case)[:1] == (0,))


@exercise.mistake(
    "Adding 1 to the threshold",
    "3.2",
    "IDA* skips a threshold that would only repeat the round before. Which f values were cut off?",
)
def adds_one(case: Case, run: Run, ask: Ask) -> bool:
    return bool(run.value == tuple(range(case.expect[0], case.expect[-1] + 1)))


@exercise.mistake(
    "Counting the blank",
    "2.4",
    "Your first threshold includes the blank's distance from its home. Is the blank a tile?",
)
def counts_the_blank(case: Case, run: Run, ask: Ask) -> bool:
    with_the_blank = case.expect[0] + BLANK_FROM_HOME
    return bool(case.about == "the puzzle" and ask.value(case)[:1] == (with_the_blank,))


@exercise.mistake(
    "One node for two routes",
    "3.2",
    "You have skipped a round. IDA* keeps no record of the towns that it has seen, so a second "
    "route to a town is a node of its own, with its own f.",
)
def merges_routes(case: Case, run: Run, ask: Ask) -> bool:
    return case.about == "the map" and run.value == tuple(
        f for f in case.expect if f != F_OF_THE_DEARER_ROUTE_TO_D
    )
