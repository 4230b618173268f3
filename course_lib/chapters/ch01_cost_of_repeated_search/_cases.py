"""Cases whose answer is a shortest path, and what can be read from a run of one."""

from math import inf
from typing import Any

from course_lib.checks.exercise import Ask, Case, Run
from course_lib.checks.paths import judge_path, path_case, path_cost
from course_lib.core import say
from course_lib.search import uniform_cost

from ._problems import Tree, layer_sizes, shortest_path

# Breadth-first search holds 243 states or more here, and one path with its children under 25.
WIDE_TREE = Tree([3] * 6, goals=[(6, 364)])
METHOD: dict[str, Any] = {
    "held": 100,
    "tables": True,
    "about": say(
        "ch01.wide_tree", "a tree where each node has 3 children, with its goal 6 moves down"
    ),
}


def deepening_case(problem: Any, spare: int = 0, **keywords: Any) -> Case:
    """A case with three times the calls that deepening would make if it ran one round more."""
    path = shortest_path(problem) if isinstance(problem, Tree) else uniform_cost(problem).path
    sizes = layer_sizes(problem, len(path) - 1 if path else inf)
    calls = sum(sum(sizes[:limit]) for limit in range(len(sizes) + 1 + (path is None)))
    return path_case(problem, expect=path, budget=3 * calls + 10 + spare, **keywords)


def overran(case: Case, run: Run) -> bool:
    """Whether a run went over its budget or its depth, whether or not it returned."""
    return run.expanded > (case.budget or inf) or run.error.startswith("RecursionError")


def solved(case: Case, ask: Ask) -> bool:
    """Whether the answer gets another case right, within its budget."""
    run = ask(case)
    judge = case.judge or judge_path
    return run.outcome == "returned" and not overran(case, run) and not judge(case, run)


def missed(case: Case, run: Run) -> bool:
    """Whether a run said that there is no path when there is one."""
    return run.outcome == "returned" and run.value is None and case.expect is not None


def too_long(case: Case, run: Run) -> bool:
    """Whether a run returned a real path that is not a shortest."""
    path = run.value
    longer = isinstance(path, tuple) and len(path) > len(case.expect or path)
    problem = case.args[0]
    return longer and path[0] == problem.start and path_cost(problem, path) is not None


def asked(run: Run, name: str) -> list[Any]:
    """The states on which a run called one method of the problem, in order."""
    return [state for called, state in run.events if called == name]


def went_breadth_first(case: Case, run: Run, ask: Ask) -> bool:
    """Whether a run that held too much expanded the wide tree layer by layer."""
    depths = [depth for depth, _ in asked(ask(case), "successors")] if case.held else []
    return run.held > (case.held or inf) and depths == sorted(depths)


BREADTH_FIRST: dict[str, Any] = {
    "title": say("ch01.breadth_first", "Breadth-first search, not deepening"),
    "section": "1.5",
    "advice": say(
        "ch01.breadth_first_advice",
        "It expands a whole layer before any node of the next, and keeps that layer in memory. "
        "Deepening keeps one path, and goes back to the start for each round.",
    ),
}
