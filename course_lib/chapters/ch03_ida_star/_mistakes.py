"""Recognises mistakes in IDA* by its answers on probes that each isolate one of them.

The probes are trees, so no rule about repeated states affects them, and each is tried with its
edges in several orders, so no order of moves does.
"""

from collections.abc import Callable, Sequence
from itertools import permutations
from typing import Any

from course_lib.checks.exercise import Ask, Case, Exercise, Run
from course_lib.checks.graphs import Estimates, Graph
from course_lib.core import say

Edges = Sequence[tuple[str, str, float]]

DIRECT = [("S", "G1", 8), ("S", "A", 2), ("A", "G2", 2)]
DIRECT_IN_TENTHS = [(tail, head, cost / 10) for tail, head, cost in DIRECT]
FEWER_MOVES = [("S", "A", 10), ("A", "G1", 1), ("S", "B", 1), ("B", "C", 1), ("C", "G2", 1)]
DEAD_END = [("S", "A", 1), ("A", "B", 1), ("S", "C", 1), ("C", "D", 1), ("D", "G1", 1)]
JOINED = [("S", "A", 1), ("A", "B", 1), ("S", "B", 1), ("B", "C", 1), ("C", "G1", 1)]
APART = [*JOINED[2:], ("S", "A", 1), ("A", "b", 1), ("b", "c", 1), ("c", "G2", 1)]


class Probe(Graph):
    """Every state whose name begins with G is a goal."""

    def is_goal(self, state: Any) -> bool:
        return bool(state.startswith("G"))


class Prober:
    """Puts probes to one answer. `make(problem, h)` builds a case that is judged as usual."""

    def __init__(self, make: Callable[..., Case], ask: Ask) -> None:
        self.make, self.ask = make, ask

    def run(self, edges: Edges, **estimates: float) -> tuple[Run, bool]:
        """The run on a probe, and whether it was right."""
        probe = Probe(edges, "S", "G1", directed=True)
        case = self.make(probe, Estimates(dict.fromkeys(probe.nodes, 0) | estimates))
        run = self.ask(case)
        assert case.judge
        return run, run.outcome == "returned" and case.judge(case, run) is None

    def right(self, edges: Edges) -> list[bool]:
        """Whether it is right with the edges in order, and in reverse."""
        return [self.run(order)[1] for order in (edges, edges[::-1])]


def rounds_in(run: Run) -> int:
    return run.events.count(("successors", "S"))


def add_threshold_mistakes(exercise: Exercise, make: Callable[..., Case]) -> None:
    """The mistakes that make IDA* return a path that is not the cheapest."""

    @exercise.mistake(
        say("ida_star_path.goal_first", "Accepting the goal before the bound"),
        "3.3",
        say(
            "ida_star_path.goal_first_advice",
            "It takes a goal as soon as it sees one, however expensive the last move was. Should "
            "a goal whose f is over the threshold count in this round?",
        ),
    )
    def goal_first(case: Case, run: Run, ask: Ask) -> bool:
        prober = Prober(make, ask)
        runs = [prober.run(order) for order in (DIRECT, DIRECT[::-1])]
        in_round_one = all(
            each.value and rounds_in(each) == 1 and not is_right for each, is_right in runs
        )
        return run.value is not None and in_round_one

    @exercise.mistake(
        say("ida_star_path.jumps", "A threshold that jumps past the smallest f"),
        "3.2",
        say(
            "ida_star_path.jumps_advice",
            "When several nodes are cut off, its next threshold allows an expensive path as well "
            "as the cheap one, and it takes whichever comes first. Which of their f values does "
            "it keep: the largest, the last, or the one that lets in the fewest new nodes?",
        ),
    )
    def jumps(case: Case, run: Run, ask: Ask) -> bool:
        prober = Prober(make, ask)
        runs = [prober.run(order) for order in permutations([*DIRECT, ("S", "X", 9)])]
        wrong = [each for each, is_right in runs if not is_right]
        rounds = list(map(rounds_in, wrong))
        answered = all(each.value is not None for each in [run, *wrong])
        return answered and 0 < len(wrong) < len(runs) and min(rounds) > 1


def add_other_mistakes(exercise: Exercise, make: Callable[..., Case]) -> None:
    """The mistakes that an IDA* written from nothing can make besides."""

    @exercise.mistake(
        say("ida_star_path.cuts_off_equal", "Cutting off at the threshold itself"),
        "3.1",
        say(
            "ida_star_path.cuts_off_equal_advice",
            "It never expands even the start, whose f equals the first threshold, so every round "
            "is the same. Is a node with f exactly equal to the threshold inside the bound or "
            "outside?",
        ),
    )
    def cuts_off_equal(case: Case, run: Run, ask: Ask) -> bool:
        if run.outcome != "stopped":
            return False
        probe, _ = Prober(make, ask).run([("S", "G1", 1)])
        return probe.outcome == "stopped" and probe.expanded == 0 < probe.calls["h"] - 10

    @exercise.mistake(
        say("ida_star_path.counts_moves", "Depth in place of cost"),
        "3.1",
        say(
            "ida_star_path.counts_moves_advice",
            "It prefers fewer moves, even when they cost more. What does it add to g for a move?",
        ),
    )
    def counts_moves(case: Case, run: Run, ask: Ask) -> bool:
        prober = Prober(make, ask)
        runs = [prober.run(order) for order in (FEWER_MOVES, FEWER_MOVES[::-1])]
        is_too_expensive = all(each.value and not is_right for each, is_right in runs)
        return run.value is not None and is_too_expensive and all(prober.right(APART))

    @exercise.mistake(
        say("ida_star_path.adds_one", "Adding 1 to the threshold"),
        "3.4",
        say(
            "ida_star_path.adds_one_advice",
            "It is right on a map with whole-number costs, and wrong on the same map with every "
            "cost divided by 10. Its threshold rises in whole steps, and can step over the "
            "cheapest cost.",
        ),
    )
    def adds_one(case: Case, run: Run, ask: Ask) -> bool:
        prober = Prober(make, ask)
        has_answered = run.value is not None
        return (
            has_answered and all(prober.right(DIRECT)) and not all(prober.right(DIRECT_IN_TENTHS))
        )

    @exercise.mistake(
        say("ida_star_path.remembers_branches", "A visited set kept across branches"),
        "1.6",
        say(
            "ida_star_path.remembers_branches_advice",
            "It goes wrong when two routes meet at one state, and is right when each route has "
            "its own copy of that state. Does it remember states that are no longer on the "
            "current path?",
        ),
    )
    def remembers_branches(case: Case, run: Run, ask: Ask) -> bool:
        prober = Prober(make, ask)
        is_wrong = run.outcome == "returned" and case.expect is not None
        return is_wrong and all(prober.right(APART)) and not all(prober.right(JOINED))

    @exercise.mistake(
        say("ida_star_path.forgets_a_cut_off", "A dead end that hides a cut-off"),
        "3.2",
        say(
            "ida_star_path.forgets_a_cut_off_advice",
            "It follows a plain corridor, but gives up when there is a dead end beside it. One "
            "child reports the f that it cut off, and another reports infinity: which should "
            "their parent pass on, the last, the largest or the smallest?",
        ),
    )
    def forgets_a_cut_off(case: Case, run: Run, ask: Ask) -> bool:
        if run.outcome != "returned" or run.value is not None:
            return False
        prober, corridor = Prober(make, ask), [("S", "A", 1), ("A", "G1", 1)]
        return prober.run(corridor)[1] and not all(prober.right([*corridor, ("S", "X", 1)]))

    @exercise.mistake(
        say("ida_star_path.never_exhausted", "Not noticing that nothing was cut off"),
        "3.2",
        say(
            "ida_star_path.never_exhausted_advice",
            "It starts new rounds even after one has seen every path to its end. What is the next "
            "threshold when no f exceeded the last?",
        ),
    )
    def never_exhausted(case: Case, run: Run, ask: Ask) -> bool:
        if run.outcome != "stopped" or case.expect is not None:
            return False
        prober = Prober(make, ask)
        return all(prober.right(APART)) and prober.run([("S", "A", 1)])[0].outcome == "stopped"

    @exercise.mistake(
        say("ida_star_path.walks_in_circles", "Walking round a cycle"),
        "1.6",
        say(
            "ida_star_path.walks_in_circles_advice",
            "It correctly reports no path where there is no cycle. Here it can always go round "
            "once more, so every round cuts something off. Which states should it skip?",
        ),
    )
    def walks_in_circles(case: Case, run: Run, ask: Ask) -> bool:
        if run.outcome == "returned" or case.expect is not None:
            return False
        prober, line = Prober(make, ask), [("S", "A", 1), ("A", "B", 1)]
        return prober.run(line)[1] and prober.run([*line, ("B", "S", 1)])[0].outcome != "returned"

    @exercise.mistake(
        say("ida_star_path.keeps_a_frontier", "A frontier in place of rounds"),
        "3.1",
        say(
            "ida_star_path.keeps_a_frontier_advice",
            "It jumps from branch to branch and keeps them all in memory, as A* does. IDA* keeps "
            "one path, and starts again from the root when the threshold rises.",
        ),
    )
    def keeps_a_frontier(case: Case, run: Run, ask: Ask) -> bool:
        is_over = case.held is not None and run.held > case.held
        return is_over and run.outcome == "returned" and not run.depth_first

    @exercise.mistake(
        say("ida_star_path.ignores_h", "h left out of the bound"),
        "3.1",
        say(
            "ida_star_path.ignores_h_advice",
            "It expands a state even when h says that the goal is very far from it. What does it "
            "compare with the threshold?",
        ),
    )
    def ignores_h(case: Case, run: Run, ask: Ask) -> bool:
        if case.budget is None or run.expanded <= case.budget:
            return False
        prober = Prober(make, ask)
        runs = [prober.run(order, A=100, B=100) for order in (DEAD_END, DEAD_END[::-1])]
        return all(is_right and ("successors", "A") in each.events for each, is_right in runs)
