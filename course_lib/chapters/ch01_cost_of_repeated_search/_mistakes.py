"""The mistakes of iterative deepening, each recognised by trying the answer on a small graph."""

from course_lib.checks.exercise import Ask, Case, Exercise, Run
from course_lib.checks.graphs import Graph, chain
from course_lib.core import say

from ._cases import (
    BREADTH_FIRST,
    asked,
    deepening_case,
    missed,
    overran,
    solved,
    too_long,
    went_breadth_first,
)
from ._problems import Tree, both_ways, unfolded, without_falsy_states

# The probes use no state 0, so that one mistake is not taken for another.
CORRIDOR = deepening_case(Graph([(1, 2), (2, 3), (3, 4)], 1, 4, directed=True), 100)
FORKS = [deepening_case(g, 100) for g in both_ways([(1, 2), (1, 3)], 1, 3, directed=True)]
SIDE_PASSAGES = [
    deepening_case(g, 100) for g in both_ways([(1, 2), (2, 3), (3, 4), (1, 5)], 1, 4, directed=True)
]
ENDLESS_TREE = deepening_case(Tree([], goals=[(4, 7)], endless=2))
DEAD_END = deepening_case(Graph([(1, 2)], 1, 9, directed=True))
TWO_WAY_DEAD_END = deepening_case(Graph([(1, 2), (2, 3)], 1, 9))
TRIANGLE = deepening_case(Graph([(1, 2), (2, 3), (3, 1)], 1, 9, directed=True))


def name_mistakes(exercise: Exercise) -> None:
    """Teach an exercise whose answer is a shortest path to name these, the most certain first."""

    @exercise.mistake(
        say("iddfs_path.keeps_the_cost", "A pair used as a state"),
        section="0.3",
        advice=say(
            "iddfs_path.keeps_the_cost_advice",
            "`successors` yields pairs of a state and a cost. Your code passed a whole pair to "
            "the problem as if it were a state.",
        ),
    )
    def keeps_the_cost(case: Case, run: Run, ask: Ask) -> bool:
        return any(state == (2, 1) for _, state in ask(CORRIDOR).events)

    @exercise.mistake(
        say("iddfs_path.reads_the_goal", "Assuming one known goal"),
        section="0.3",
        advice=say(
            "iddfs_path.reads_the_goal_advice",
            "A problem need not have one known goal: this one has two. Ask `problem.is_goal`.",
        ),
    )
    def reads_the_goal(case: Case, run: Run, ask: Ask) -> bool:
        return run.error.endswith("has no attribute 'goal'")

    @exercise.mistake(
        say("iddfs_path.drops_the_result", "A goal that is found and then lost"),
        section="1.1",
        advice=say(
            "iddfs_path.drops_the_result_advice",
            "`is_goal` said True, but the search continued as if it had not. When a recursive "
            "call finds a path, does its caller stop and return that path?",
        ),
    )
    def drops_the_result(case: Case, run: Run, ask: Ask) -> bool:
        probe = ask(CORRIDOR)
        carried_on = missed(CORRIDOR, probe) or overran(CORRIDOR, probe)
        return carried_on and 4 in asked(probe, "is_goal")

    @exercise.mistake(
        say("iddfs_path.tries_one_child", "Returning after the first child"),
        section="1.1",
        advice=say(
            "iddfs_path.tries_one_child_advice",
            "In every round it tries one child of the start, and never the other. A child that is "
            "cut off must not end the loop over the children. Look for a `return` that always "
            "runs, or a failure that counts as true in an `if`.",
        ),
    )
    def tries_one_child(case: Case, run: Run, ask: Ask) -> bool:
        probe = ask(ENDLESS_TREE)
        children = {state for state in asked(probe, "is_goal") if state[0] == 1}
        deepens = any(depth > 2 for depth, _ in asked(probe, "is_goal"))
        return len(children) == 1 and deepens and asked(probe, "successors").count((0, 0)) > 2

    @exercise.mistake(
        say("iddfs_path.skips_the_start", "The start is never tested"),
        section="1.3",
        advice=say(
            "iddfs_path.skips_the_start_advice",
            "The start may itself be a goal. The answer is then a path of one state and no moves, "
            "which the round with limit 0 should find.",
        ),
    )
    def skips_the_start(case: Case, run: Run, ask: Ask) -> bool:
        probe = ask(CORRIDOR)
        untested = 1 not in asked(probe, "is_goal")
        return len(case.expect or ()) == 1 and untested and solved(CORRIDOR, ask)

    @exercise.mistake(
        say("iddfs_path.drops_falsy_states", "A state tested for truth"),
        section="1.mistakes",
        advice=say(
            "iddfs_path.drops_falsy_states_advice",
            "It gets this same graph right when the states are renamed 1, 2, 3, … In Python `0`, "
            '`()` and `""` count as false, but they are valid states. Compare with `None`.',
        ),
    )
    def drops_falsy_states(case: Case, run: Run, ask: Ask) -> bool:
        graph = case.args[0]
        if not isinstance(graph, Graph) or all(graph.nodes):
            return False
        return solved(deepening_case(without_falsy_states(graph)), ask)

    @exercise.mistake(
        say("iddfs_path.keeps_dead_ends", "A move that is not undone"),
        section="1.1",
        advice=say(
            "iddfs_path.keeps_dead_ends_advice",
            "States from a branch that failed are still in the path that you return. When a child "
            "leads nowhere, what must happen to it before the next child is tried?",
        ),
    )
    def keeps_dead_ends(case: Case, run: Run, ask: Ask) -> bool:
        paths = [ask(fork).value for fork in FORKS]
        return any(isinstance(path, tuple) and 2 in path and path[-1] == 3 for path in paths)

    @exercise.mistake(
        say("iddfs_path.never_turns_back", "No limit on the depth"),
        section="1.1",
        advice=say(
            "iddfs_path.never_turns_back_advice",
            "It follows one branch down for as long as there is one, as plain DFS does. Where "
            "does your search turn back because it has no moves left?",
        ),
    )
    def never_turns_back(case: Case, run: Run, ask: Ask) -> bool:
        depths = [depth for depth, _ in asked(ask(ENDLESS_TREE), "successors")]
        return len(depths) > 200 and depths == list(range(len(depths)))

    @exercise.mistake(
        say("iddfs_path.skips_limits", "A limit that starts too high or jumps"),
        section="1.3",
        advice=say(
            "iddfs_path.skips_limits_advice",
            "It tries a long path before it has tried all the shorter ones. The first answer is a "
            "shortest only if the round with a limit 1 lower has already failed.",
        ),
    )
    def skips_limits(case: Case, run: Run, ask: Ask) -> bool:
        tested = list(dict.fromkeys(asked(ask(ENDLESS_TREE), "is_goal")))
        depths = [depth for depth, _ in tested]
        return (too_long(case, run) or overran(case, run)) and depths != sorted(depths)

    @exercise.mistake(
        say("iddfs_path.remembers_earlier_rounds", "A visited set kept from round to round"),
        section="1.3",
        advice=say(
            "iddfs_path.remembers_earlier_rounds_advice",
            "A later round starts again, but will not enter a state that an earlier round saw, so "
            "it never gets any deeper. Only the limit should be carried between rounds.",
        ),
    )
    def remembers_earlier_rounds(case: Case, run: Run, ask: Ask) -> bool:
        probe = ask(CORRIDOR)
        restarts = asked(probe, "successors").count(1) > 1
        return restarts and asked(probe, "is_goal").count(2) == 1 and not solved(CORRIDOR, ask)

    @exercise.mistake(
        say("iddfs_path.stops_early", "Giving up while a node is cut off"),
        section="1.2",
        advice=say(
            "iddfs_path.stops_early_advice",
            "It says that there is no path without ever looking beyond the first move or two. A "
            "round that fails at its limit has proved nothing about deeper nodes. Does another "
            "round follow, and is it free to go through the same states again?",
        ),
    )
    def stops_early(case: Case, run: Run, ask: Ask) -> bool:
        probe = ask(CORRIDOR)
        shallow = probe.events and all(state in (1, 2) for _, state in probe.events)
        return bool(missed(case, run) and missed(CORRIDOR, probe) and shallow)

    @exercise.mistake(
        say("iddfs_path.forgets_a_cut_off", "A cut-off that is forgotten"),
        section="1.2",
        advice=say(
            "iddfs_path.forgets_a_cut_off_advice",
            "It follows a plain corridor, but gives up when there is a short dead end beside it. "
            "If one child is cut off and another is exhausted, what should their parent report?",
        ),
    )
    def forgets_a_cut_off(case: Case, run: Run, ask: Ask) -> bool:
        gives_up = any(missed(probe, ask(probe)) for probe in SIDE_PASSAGES)
        return missed(case, run) and gives_up and solved(CORRIDOR, ask)

    @exercise.mistake(
        say("iddfs_path.remembers_other_branches", "A visited set kept across branches"),
        section="1.6",
        advice=say(
            "iddfs_path.remembers_other_branches_advice",
            "Two routes lead to one state here, and your answer is right when each route has its "
            "own copy of it. So it came by the long way first, and then skipped the state when it "
            "came by the short way. Does it remember states that are no longer on the current "
            "path?",
        ),
    )
    def remembers_other_branches(case: Case, run: Run, ask: Ask) -> bool:
        tree = unfolded(case.args[0]) if missed(case, run) or too_long(case, run) else None
        return tree is not None and solved(deepening_case(tree, 100), ask)

    @exercise.mistake(
        say("iddfs_path.has_a_cap", "A fixed maximum depth"),
        section="1.mistakes",
        advice=say(
            "iddfs_path.has_a_cap_advice",
            "It follows a short corridor but gives up on a long one. No fixed number is deep "
            "enough: only a round in which nothing is cut off proves that there is no path.",
        ),
    )
    def has_a_cap(case: Case, run: Run, ask: Ask) -> bool:
        if not (missed(case, run) and solved(CORRIDOR, ask)):
            return False
        as_long = deepening_case(without_falsy_states(chain(len(case.expect) - 1, directed=True)))
        return missed(as_long, ask(as_long))

    @exercise.mistake(
        say("iddfs_path.deepens_for_ever", "Exhausted treated as cut off"),
        section="1.2",
        advice=say(
            "iddfs_path.deepens_for_ever_advice",
            "It continues with deeper limits even after a round has seen every path to its end. "
            "How does a failed round tell your outer loop whether the limit stopped it anywhere?",
        ),
    )
    def deepens_for_ever(case: Case, run: Run, ask: Ask) -> bool:
        probe = ask(DEAD_END)
        return case.expect is None and overran(case, run) and overran(DEAD_END, probe)

    @exercise.mistake(
        say("iddfs_path.walks_back", "The reverse move is not skipped"),
        section="1.6",
        advice=say(
            "iddfs_path.walks_back_advice",
            "It steps straight back to the state that it has just left. That multiplies the work, "
            "and means that some node is cut off in every round. Which states should a child be "
            "compared with?",
        ),
    )
    def walks_back(case: Case, run: Run, ask: Ask) -> bool:
        probe = ask(TWO_WAY_DEAD_END)
        return overran(case, run) and overran(TWO_WAY_DEAD_END, probe) and solved(DEAD_END, ask)

    @exercise.mistake(
        say("iddfs_path.walks_round_loops", "Skipping only the parent"),
        section="1.6",
        advice=say(
            "iddfs_path.walks_round_loops_advice",
            "It does not step straight back, but it goes round a longer cycle without end, so no "
            "round is ever exhausted. Which other states should it skip?",
        ),
    )
    def walks_round_loops(case: Case, run: Run, ask: Ask) -> bool:
        circles = overran(TRIANGLE, ask(TRIANGLE))
        return overran(case, run) and circles and solved(TWO_WAY_DEAD_END, ask)

    exercise.mistake(**BREADTH_FIRST)(went_breadth_first)
