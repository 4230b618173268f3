"""Predict IDA*'s thresholds on a map and on a sliding puzzle."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any

from course_lib.checks import pictures
from course_lib.checks.exercise import Ask, Case, Exercise, Form, Run, Wrong
from course_lib.checks.graphs import Estimates, Graph
from course_lib.checks.predictions import entry
from course_lib.core import say
from course_lib.puzzles import SlidingPuzzle, manhattan
from course_lib.search import ida_star

FORM = Form(
    tuple[object, ...],
    say(
        "predict_thresholds.form",
        '{function} should return a dict with a list under each of `"map"` and `"tiles"`.',
    ),
)
exercise = Exercise("predict", returns=FORM)

ROADS = [
    ("S", "A", 2), ("S", "B", 3), ("S", "C", 6), ("A", "G", 12),
    ("A", "D", 5), ("B", "D", 2), ("D", "G", 6), ("C", "G", 7),
]  # fmt: skip
TRIP = Graph(ROADS, "S", "G", directed=True)
SIGNPOSTS = Estimates(S=4, A=3, B=5, C=6, D=2, G=0)
F_OF_D_BY_WAY_OF_A = 9
PUZZLE = SlidingPuzzle("102345786")
BLANK_FROM_HOME = 3


def judge(case: Case, run: Run) -> Wrong | None:
    if run.value == case.expect:
        return None
    pairs = zip(run.value, case.expect, strict=False)
    agreed = next((n for n, (given, right) in enumerate(pairs) if given != right), None)
    if agreed is not None:
        summary = say(
            "predict_thresholds.wrong_round",
            "{function} first goes wrong at the threshold of round {round}.",
            round=agreed + 1,
        )
    elif len(run.value) < len(case.expect):
        summary = say(
            "predict_thresholds.too_few_rounds",
            "{function} gives no wrong threshold, but IDA* needs more rounds than that.",
        )
    else:
        summary = say(
            "predict_thresholds.too_many_rounds",
            "{function} continues after the round in which IDA* accepts the goal.",
        )
    return Wrong(summary)


def question(key: str, problem: Any, h: Any, **keywords: Any) -> Case:
    expect = tuple(ida_star(problem, h).thresholds)
    return Case(expect=expect, judge=judge, through=partial(entry, key), **keywords)


MAP_CASE = question(
    "map",
    TRIP,
    SIGNPOSTS,
    about=say("predict_thresholds.map", "the map"),
    picture=pictures.graph(TRIP, h=SIGNPOSTS),
)
PUZZLE_CASE = question(
    "tiles",
    PUZZLE,
    manhattan(PUZZLE),
    about=say("predict_thresholds.puzzle", "the puzzle"),
    picture=pictures.tiles([PUZZLE.start, PUZZLE.goal], [pictures.START, pictures.GOAL]),
)


@exercise.part(say("predict_thresholds.part_map", "The map"), points=2)
def on_the_map(rng: Random) -> Iterator[Case]:
    yield MAP_CASE


@exercise.part(say("predict_thresholds.part_puzzle", "The sliding puzzle"), points=1)
def on_the_puzzle(rng: Random) -> Iterator[Case]:
    yield PUZZLE_CASE


@exercise.mistake(
    say("predict_thresholds.starts_from_zero", "Starting from 0"),
    "3.2",
    say(
        "predict_thresholds.starts_from_zero_advice",
        "A round whose threshold is below the start's own f would cut off the start and see "
        "nothing.",
    ),
)
def starts_from_zero(case: Case, run: Run, ask: Ask) -> bool:
    return bool(ask.value(case)[:1] == (0,))


@exercise.mistake(
    say("predict_thresholds.adds_one", "Adding 1 to the threshold"),
    "3.2",
    say(
        "predict_thresholds.adds_one_advice",
        "IDA* skips a threshold that would only repeat the round before. Which f values were cut "
        "off?",
    ),
)
def adds_one(case: Case, run: Run, ask: Ask) -> bool:
    return bool(run.value == tuple(range(case.expect[0], case.expect[-1] + 1)))


@exercise.mistake(
    say("predict_thresholds.counts_the_blank", "Counting the blank"),
    "2.4",
    say(
        "predict_thresholds.counts_the_blank_advice",
        "Your first threshold includes the blank's distance from its home. Is the blank a tile?",
    ),
)
def counts_the_blank(case: Case, run: Run, ask: Ask) -> bool:
    with_the_blank = case.expect[0] + BLANK_FROM_HOME
    return bool(case is PUZZLE_CASE and ask.value(case)[:1] == (with_the_blank,))


@exercise.mistake(
    say("predict_thresholds.merges_routes", "One node for two routes"),
    "3.2",
    say(
        "predict_thresholds.merges_routes_advice",
        "You have skipped a round. IDA* keeps no record of the towns that it has seen, so a "
        "second route to a town is a node of its own, with its own f.",
    ),
)
def merges_routes(case: Case, run: Run, ask: Ask) -> bool:
    return case is MAP_CASE and run.value == tuple(
        f for f in case.expect if f != F_OF_D_BY_WAY_OF_A
    )
