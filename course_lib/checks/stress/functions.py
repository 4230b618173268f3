"""Stress testing a Python function against another, in this process."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from html import escape
from itertools import pairwise
from math import isclose
from numbers import Real
from random import Random
from typing import Any, TypeAlias

from ...core import Message, listed, say, say_count, sentences
from ...puzzles import Maze
from ...search import InputError, Result, SearchLimit
from ...worker.calls import error_text
from ..paths import path_cost
from .hunt import Counterexample, Kind, Report, hunt

Solver: TypeAlias = Callable[[Any], Any]


class FunctionReport(Report[Any]):
    """Shows itself in words, and in a notebook with a picture of the failing case."""

    def __repr__(self) -> str:
        failure = self.failure
        if failure is None:
            return str(
                say_count(
                    "stress.agree",
                    "The two solvers agree on {count:,} case.",
                    "The two solvers agree on all {count:,} cases.",
                    self.tried,
                )
            )
        found = sentences(
            _first_failure(failure.kind, self.tried),
            say("stress.smallest_case", "The smallest failing case found is:"),
        )
        answers = sentences(
            _reference_says(failure.expected), failure.why or _solver_says(failure.got)
        )
        return f"{found}\n{_describe(failure.case)}\n{answers}"

    def _ipython_display_(self) -> None:
        from IPython.display import display

        print(self)
        if drawing := self._drawing():
            display(drawing)

    def _repr_html_(self) -> str:
        drawing = self._drawing()
        return f"<pre>{escape(repr(self))}</pre>{drawing.html() if drawing else ''}"

    def _drawing(self) -> Any:
        if self.failure is None:
            return None
        from ...views import pictures

        problem = self.failure.case
        if hasattr(problem, "graph"):
            return pictures.draw_graph(problem)
        if isinstance(problem, Maze):
            return pictures.draw_maze(problem)
        if hasattr(problem, "picture"):
            ends = [problem.start, *([problem.goal] if hasattr(problem, "goal") else [])]
            captions = [say("stress.start", "start"), say("stress.goal", "goal")]
            return pictures.draw(problem, ends, [*map(str, captions[: len(ends)])], path=False)
        return None


def stress(
    candidate: Solver, reference: Solver, cases: Iterable[Any], max_calls: int = 200_000
) -> FunctionReport:
    """Run two solvers on each problem in `cases`, and report the smallest where they differ.

    A solver takes a problem and returns a cost, a path, a Result, or None for "no path". The
    candidate is stopped if it asks for moves more than `max_calls` times on one case.

    >>> from course_lib import SlidingPuzzle, bfs
    >>> cases = walked_back(SlidingPuzzle("123456780"), depth=6)
    >>> stress(lambda problem: min(bfs(problem).cost, 4), bfs, cases).failure.expected
    5
    """

    def expect(problem: Any) -> Any:
        return _cost(problem, reference(problem))

    def attempt(problem: Any) -> Counterexample[Any] | None:
        expected = expect(problem)
        try:
            answer = candidate(_Budgeted(problem, max_calls))
        except _OutOfCalls:
            why = say_count(
                "stress.out_of_calls",
                "The solver under test had not finished after {count:,} expansion.",
                "The solver under test had not finished after {count:,} expansions.",
                max_calls,
            )
            return Counterexample("time-out", problem, expected, why=why)
        except Exception as error:
            why = say(
                "stress.raised", "The solver under test raised {error}", error=error_text(error)
            )
            kind: Any = "time-out" if isinstance(error, SearchLimit) else "crash"
            return Counterexample(kind, problem, expected, why=why)
        try:
            got = _cost(problem, answer)
        except InputError as fault:
            return Counterexample("wrong answer", problem, expected, answer, fault.args[0])
        agree = got is expected if None in (got, expected) else isclose(got, expected)
        return None if agree else Counterexample("wrong answer", problem, expected, got)

    def nearer_the_goal(problem: Any) -> Iterator[Any]:
        """The starts one move nearer the goal, then two: some faults skip every other depth."""
        layer = [problem] if expect(problem) else []
        for _ in range(2):
            layer = [
                child
                for parent in layer
                for far in [expect(parent)]
                for state, _ in parent.successors(parent.start)
                if (left := expect(child := _restarted(problem, state))) is not None and left < far
            ]
            yield from layer

    report = hunt(cases, attempt, nearer_the_goal)
    if not report.tried:
        raise InputError(
            say("stress.no_cases", "There were no cases to try. A generator can be used only once.")
        )
    return FunctionReport(report.tried, report.failure)


def walked_back(problem: Any, depth: int = 12, per_depth: int = 10, seed: int = 0) -> list[Any]:
    """Copies of `problem` that start 0, 1, ... `depth` random moves back from its goal.

    Each is sure to have a path. No two are the same, so a small depth may have few.

    >>> from course_lib import SlidingPuzzle
    >>> sorted(case.start for case in walked_back(SlidingPuzzle("1230"), depth=1))
    [(1, 0, 3, 2), (1, 2, 0, 3), (1, 2, 3, 0)]
    """
    if not (hasattr(problem, "goal") and hasattr(problem, "predecessors")):
        raise InputError(
            say(
                "stress.cannot_walk_back",
                "To walk back from the goal, a problem needs `goal` and `predecessors`.",
            )
        )
    if depth < 0 or per_depth < 1:
        raise InputError(
            say("stress.walk_options", "`depth` must be 0 or more, and `per_depth` 1 or more.")
        )
    rng = Random(seed)
    starts = dict.fromkeys(
        _walk_back(problem, moves, rng) for moves in range(depth + 1) for _ in range(per_depth)
    )
    return [_restarted(problem, start) for start in starts]


def _walk_back(problem: Any, moves: int, rng: Random) -> Any:
    state, seen = problem.goal, {problem.goal}
    for _ in range(moves):
        earlier = [earlier for earlier, _ in problem.predecessors(state) if earlier not in seen]
        if not earlier:
            break
        seen.add(state := rng.choice(earlier))
    return state


def _restarted(problem: Any, start: Any) -> Any:
    moved = copy(problem)
    object.__setattr__(moved, "start", start)  # The problem may be a frozen dataclass.
    if isinstance(moved, Maze):
        rows = [list(row.replace("S", ".")) for row in moved.terrain]
        rows[start[0]][start[1]] = "G" if start == moved.goal else "S"
        moved.terrain = ["".join(row) for row in rows]
    return moved


def _cost(problem: Any, answer: Any) -> Any:
    """The cost that an answer stands for. A path has to be a real one."""
    if isinstance(answer, Result):
        return answer.cost
    if answer is None or isinstance(answer, Real):
        return answer
    if not isinstance(answer, Sequence) or isinstance(answer, str) or not answer:
        raise InputError(
            say(
                "stress.not_an_answer",
                "The answer {value} is not a number, a path, a `Result` or `None`.",
                value=repr(answer)[:60],
            )
        )
    if answer[0] != problem.start:
        raise InputError(
            say(
                "stress.path_begins",
                "The path begins at {state}, not at the start.",
                state=repr(answer[0]),
            )
        )
    for step in pairwise(answer):
        if path_cost(problem, step) is None:
            raise InputError(
                say(
                    "stress.path_jumps",
                    "The path goes from {before} to {after}, which is not a move.",
                    before=repr(step[0]),
                    after=repr(step[1]),
                )
            )
    if not problem.is_goal(answer[-1]):
        raise InputError(
            say(
                "stress.path_ends",
                "The path ends at {state}, not at the goal.",
                state=repr(answer[-1]),
            )
        )
    return path_cost(problem, answer)


def _first_failure(kind: Kind, number: int) -> Message:
    if kind == "crash":
        return say("stress.case_crashed", "Case {number:,} gave a crash.", number=number)
    if kind == "time-out":
        return say("stress.case_timed_out", "Case {number:,} gave a time-out.", number=number)
    return say("stress.case_wrong", "Case {number:,} gave a wrong answer.", number=number)


def _describe(problem: Any) -> Message:
    if hasattr(problem, "graph") and problem.graph.number_of_edges() <= 30:
        link = "→" if problem.graph.is_directed() else "–"
        edges = [f"{a}{link}{b}" for a, b in problem.graph.edges()]
        start, goal = str(problem.start), str(problem.goal)
        if not edges:
            return say(
                "stress.no_edges", "no edges; from {start} to {goal}", start=start, goal=goal
            )
        return say(
            "stress.graph",
            "edges {edges}; from {start} to {goal}",
            edges=listed(edges, "commas"),
            start=start,
            goal=goal,
        )
    start = repr(problem.start)
    if hasattr(problem, "goal"):
        return say("stress.from_to", "from {start} to {goal}", start=start, goal=repr(problem.goal))
    return say("stress.from", "from {start}", start=start)


def _reference_says(cost: Any) -> Message:
    if cost is None:
        return say("stress.reference_no_path", "The reference says there is no path.")
    return say("stress.reference_cost", "The reference says {cost}.", cost=cost)


def _solver_says(cost: Any) -> Message:
    if cost is None:
        return say("stress.solver_no_path", "The solver under test says there is no path.")
    return say("stress.solver_cost", "The solver under test says {cost}.", cost=cost)


class _OutOfCalls(BaseException):
    """Not an Exception, so that a solver's own `except Exception` cannot swallow it."""


class _Budgeted:
    """A problem that counts how often its moves are asked for."""

    def __init__(self, problem: Any, calls: int) -> None:
        self._problem, self._calls = problem, calls
        for name in ("successors", "predecessors"):
            if hasattr(problem, name):
                setattr(self, name, self._counted(getattr(problem, name)))

    def __getattr__(self, name: str) -> Any:
        return getattr(object.__getattribute__(self, "_problem"), name)

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return type(self._problem)  # For solvers that ask `isinstance`.

    def _counted(self, moves: Callable[[Any], Any]) -> Callable[[Any], Any]:
        def counted(state: Any) -> Any:
            self._calls -= 1
            if self._calls < 0:
                raise _OutOfCalls
            return moves(state)

        return counted
