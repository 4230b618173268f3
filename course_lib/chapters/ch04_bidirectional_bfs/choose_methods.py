"""Match six problems to six methods."""

import re
from functools import partial
from random import Random
from typing import Any

from course_lib.checks.exercise import Case, Exercise, Wrong
from course_lib.core import listed, say, sentences

SPELLINGS = {
    "DFS": "dfs depthfirst depthfirstsearch",
    "BFS": "bfs breadthfirst breadthfirstsearch",
    "iterative deepening": "iterativedeepening iddfs",
    "IDA*": "ida idastar",
    "bidirectional BFS": "bidirectionalbfs bidirectional",
    "memoisation": "memoisation memoization",
}
QUESTIONS = {
    "fire": (
        "BFS",
        say(
            "choose_methods.fire_hint",
            "How many states are there, and how many goals? How many paths reach a cell?",
        ),
    ),
    "coins": (
        "memoisation",
        say(
            "choose_methods.coins_hint",
            "Do you need a path at all? How many different questions can there be?",
        ),
    ),
    "rings": (
        "bidirectional BFS",
        say(
            "choose_methods.rings_hint",
            "How many states are within half the depth? Is the goal known?",
        ),
    ),
    "sudoku": (
        "DFS",
        say("choose_methods.sudoku_hint", "Is one solution any shorter than another?"),
    ),
    "tiles": (
        "IDA*",
        say(
            "choose_methods.tiles_hint",
            "Would half the depth fit in memory? What else do you know?",
        ),
    ),
    "chip": (
        "iterative deepening",
        say(
            "choose_methods.chip_hint",
            "How many states fit in memory? Is there a goal to start from?",
        ),
    ),
}

exercise = Exercise("predict")


def method_named(text: Any) -> str | None:
    letters = re.sub("[^a-z]", "", str(text).lower())
    return next((name for name, forms in SPELLINGS.items() if letters in forms.split()), None)


def judge(case: Case, run: Any, key: str) -> Wrong | None:
    wrong = partial(Wrong, expected="", returned="")
    if not isinstance(run.value, dict) or key not in run.value:
        return wrong(
            say(
                "choose_methods.missing_key",
                '{function} should return a dict with the key `"{key}"`.',
                key=key,
            )
        )
    right, hint = QUESTIONS[key]
    chosen = method_named(run.value[key])
    if chosen is None:
        return wrong(
            say(
                "choose_methods.unknown_method",
                "{function} gave `{value}` for `{key}`. Choose from {methods}.",
                value=f"{run.value[key]!r:.40}",
                key=key,
                methods=listed((f"`{name}`" for name in SPELLINGS), "commas"),
            )
        )
    if chosen != right:
        choice = say(
            "choose_methods.wrong_method",
            "{function} chose `{method}` for `{key}`, but another method is better.",
            method=chosen,
            key=key,
        )
        return wrong(sentences(choice, hint, say("choose_methods.reading", "See section 4.8.")))
    return None


def questions(keys: tuple[str, str], rng: Random) -> list[Case]:
    return [Case(judge=partial(judge, key=key)) for key in keys]


for _title, _pair in [
    (say("choose_methods.part_fire_coins", "Fire and coins"), ("fire", "coins")),
    (say("choose_methods.part_rings_sudoku", "Rings and sudoku"), ("rings", "sudoku")),
    (say("choose_methods.part_tiles_chip", "Tiles and chip"), ("tiles", "chip")),
]:
    exercise.part(_title, points=1)(partial(questions, _pair))
