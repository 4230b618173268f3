"""Match six problems to six methods."""

import re
from functools import partial
from random import Random
from typing import Any

from course_lib.checks.exercise import Case, Exercise, Wrong

SPELLINGS = {
    "DFS": "dfs depthfirst depthfirstsearch",
    "BFS": "bfs breadthfirst breadthfirstsearch",
    "iterative deepening": "iterativedeepening iddfs",
    "IDA*": "ida idastar",
    "bidirectional BFS": "bidirectionalbfs bidirectional",
    "memoisation": "memoisation memoization",
}
QUESTIONS = {
    "fire": ("BFS", "How many states are there, and how many goals? How many paths reach a cell?"),
    "coins": ("memoisation", "Is a path wanted at all? How many different questions can arise?"),
    "rings": ("bidirectional BFS", "How many states lie within half the depth? Is the goal known?"),
    "sudoku": ("DFS", "Is one solution any shorter than another?"),
    "tiles": ("IDA*", "Would half the depth fit in memory? What else do you know?"),
    "chip": (
        "iterative deepening",
        "How many states fit in memory? Is there a goal to start from?",
    ),
}

exercise = Exercise("predict")


def method_named(text: Any) -> str | None:
    letters = re.sub("[^a-z]", "", str(text).lower())
    return next((name for name, forms in SPELLINGS.items() if letters in forms.split()), None)


def judge(case: Case, run: Any, key: str) -> Wrong | None:
    wrong = partial(Wrong, expected="", returned="")
    if not isinstance(run.value, dict) or key not in run.value:
        return wrong(f'should return a dict with the key `"{key}"`.')
    right, nudge = QUESTIONS[key]
    chosen = method_named(run.value[key])
    if chosen is None:
        return wrong(
            f"gave {run.value[key]!r:.40} for `{key}`. Choose from {', '.join(SPELLINGS)}."
        )
    if chosen != right:
        return wrong(
            f"chose {chosen} for `{key}`, but another suits it better. {nudge} See section 4.8."
        )
    return None


def questions(keys: tuple[str, str], rng: Random) -> list[Case]:
    return [Case(judge=partial(judge, key=key)) for key in keys]


for _pair in [("fire", "coins"), ("rings", "sudoku"), ("tiles", "chip")]:
    exercise.part(" and ".join(_pair).capitalize(), points=1)(partial(questions, _pair))
