"""Searches that the course does not have, written as docs/contributing.md says, get true steps."""

from math import inf

import networkx as nx
import pytest

from course_lib import GraphProblem, explore, zero
from course_lib.search import FrontierRun, PathRun, shown_as

GRAPH = nx.DiGraph()
GRAPH.add_weighted_edges_from(
    [("S", "B", 5), ("S", "A", 1), ("S", "C", 20), ("A", "B", 1), ("B", "G", 9)]
)
PROBLEM = GraphProblem(GRAPH, "S", "G")


def improve(problem, path, g, best, run):
    state = path[-1]
    if g >= best:
        run.cut_off(state, g)
        return best
    if problem.is_goal(state):
        run.goal(state, g)
        run.lower_threshold(g)
        return g
    run.expand(state, g)
    for cost in path.extensions(problem):
        best = improve(problem, path, g + cost, best, run)
    return best


@shown_as(improve)
def branch_and_bound(problem, *, limits=None):
    with PathRun(problem, limits, bound="threshold") as run:
        path = run.new_path(problem.start)
        run.begin_round(inf)
        cost = improve(problem, path, 0, inf, run)
        return run.result(list("SABG"), cost)


def test_a_search_that_goes_on_past_a_goal_and_lowers_its_bound():
    steps = explore(branch_and_bound, PROBLEM).recording.steps
    goals = [step.message.ids for step in steps[:-1] if step.tone == "goal"]
    assert goals == [["step.goal_passed"]] * 2
    [cut] = [step for step in steps if step.tone == "cut"]
    assert (cut.says, cut.facts["threshold"]) == ("Cut off C, where f = 20 + 0 = 20.", "11")
    assert not any("next threshold" in step.facts for step in steps)


def take_the_first_child(problem, run):
    best_g, state = {problem.start: 0}, problem.start
    run.add(state, best_g)
    while not problem.is_goal(state):
        run.expand(state)
        children = []
        for child, cost in problem.successors(state):
            best_g[child] = best_g[state] + cost
            run.add(child, best_g)
            children.append(child)
        if len(children) > 2:
            run.drop(children[-1])
        state = children[0]
    run.take_goal(state)


@shown_as(take_the_first_child)
def hasty(problem, *, limits=None):
    with FrontierRun(problem, limits, order="g") as run:
        take_the_first_child(run.checked(), run)
        return run.result(list("SBG"), 14)


def test_a_node_is_called_the_lowest_only_when_it_is():
    steps = explore(hasty, PROBLEM).recording.steps
    assert [step.says for step in steps[:-1] if step.marks[-1][1] != "waiting"] == [
        "Expand S: its g = 0 is the lowest in the frontier.",
        "C is dropped from the frontier.",
        "Expand B.",
        "Take G off the frontier. It is a goal.",
    ]


def test_a_run_that_is_used_wrongly_says_how():
    with pytest.raises(ValueError, match="'oldest', 'f'"):
        FrontierRun(PROBLEM, order="weighted")
    with pytest.raises(ValueError, match="best_g"):
        FrontierRun(PROBLEM, order="f", h=zero).add("S")
