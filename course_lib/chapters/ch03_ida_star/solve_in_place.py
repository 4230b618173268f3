"""Solve a sliding puzzle on one board, by making and undoing moves."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from course_lib.checks.boards import walked_back
from course_lib.checks.exercise import Ask, Case, Exercise, Run, Wrong
from course_lib.core import say, say_count
from course_lib.puzzles import SlidingPuzzle, manhattan
from course_lib.puzzles.in_place import InPlaceTiles
from course_lib.search import InputError

from ._cases import solved

exercise = Exercise("write")

OPPOSITE = {"U": "D", "D": "U", "L": "R", "R": "L"}
MOVES_PER_EXPANSION = 8  # Each of four moves, made and undone.
ROOM_WITHOUT_PRUNING = 30


class CountedTiles(InPlaceTiles):
    """Reports to a problem, whose calls are counted: `moves` expands, and `make` tests a goal."""

    def __init__(self, problem: Any) -> None:
        super().__init__(problem.start, problem.goal)
        self._problem = problem
        # Each board on the way here with its children, as the very objects that the problem gave:
        # a replay tells equal boards in its tree apart by those.
        self._trail: list[tuple[Any, dict[Any, Any]]] = [(problem.start, {})]

    def moves(self) -> list[str]:
        board, children = self._trail[-1]
        children.update((child, child) for child, _ in self._problem.successors(board))
        return super().moves()

    def make(self, move: str) -> None:
        super().make(move)
        board, trail = tuple(self._board), self._trail
        if len(trail) > 1 and board == trail[-2][0]:
            trail.pop()
        else:
            trail.append((trail[-1][1].get(board, board), {}))
        self._problem.is_goal(trail[-1][0])


def play(answer: Callable[..., Any], problem: Any) -> tuple[Any, bool]:
    puzzle = CountedTiles(problem)
    moves = answer(puzzle)
    return moves, repr(puzzle) == repr(InPlaceTiles(problem.start))


def judge_moves(case: Case, run: Run) -> Wrong | None:
    moves, problem = run.value[0], case.args[0]
    if not isinstance(moves, str | tuple) or not all(move in OPPOSITE for move in moves):
        summary = say(
            "solve_in_place.form",
            '{function} should return a list of moves, each `"U"`, `"D"`, `"L"` or `"R"`.',
        )
        return Wrong(summary, "", repr(moves)[:200])
    puzzle = InPlaceTiles(problem.start, problem.goal)
    spelt = " ".join(moves[:60]) or say("solve_in_place.no_moves", "no moves")
    try:
        for move in moves:
            puzzle.make(move)
    except InputError:
        summary = say(
            "solve_in_place.off_the_board",
            "{function} returned moves that take the blank off the board.",
        )
        return Wrong(summary, "", spelt)
    if puzzle.h():
        summary = say(
            "solve_in_place.not_solved", "{function} returned moves that do not solve the board."
        )
        return Wrong(summary, "", spelt)
    if len(moves) > case.expect:
        summary = say_count(
            "solve_in_place.too_many_moves",
            "{function} used {count} move, but it can be done in {fewest}.",
            "{function} used {count} moves, but it can be done in {fewest}.",
            len(moves),
            fewest=case.expect,
        )
        return Wrong(summary, "", spelt)
    return None


def judge_restored(case: Case, run: Run) -> Wrong | None:
    changed = say(
        "solve_in_place.not_restored",
        "{function} found a shortest solution, but did not put the board back as it was.",
    )
    return judge_moves(case, run) or (None if run.value[1] else Wrong(changed, "", ""))


def judge_effort(case: Case, run: Run) -> Wrong | None:
    made, most = run.calls["is_goal"], MOVES_PER_EXPANSION * (case.budget or 0)
    if (wrong := judge_moves(case, run)) or made <= most or run.expanded > (case.budget or 0):
        return wrong
    summary = say_count(
        "solve_in_place.over_budget",
        "{function} is right but over budget: it made {count:,} move, and may make {most:,}.",
        "{function} is right but over budget: it made {count:,} moves, and may make {most:,}.",
        made,
        most=most,
    )
    return Wrong(summary, "", "")


def make(board: Any, goal: Any = None, judge: Any = judge_moves, room: int = 1) -> Case:
    problem = SlidingPuzzle(board, goal)
    result, budget = solved(problem, manhattan(problem))
    moves = int(result.cost or 0)
    about = say_count(
        "solve_in_place.board",
        "a board that needs {count} move",
        "a board that needs {count} moves",
        moves,
    )
    return Case(
        problem, expect=result.cost, through=play, judge=judge, budget=room * budget, about=about
    )


def easy_boards(rng: Random, judge: Any) -> list[Case]:
    usual, spiral, small = "123456780", "123804765", "1230"
    boards: list[Any] = [(board, usual) for board in (usual, "123456708", "123456078", "413256780")]
    for moves in range(1, 11):
        for goal in (usual, spiral, small):
            boards.append((walked_back(rng, SlidingPuzzle(goal, goal), moves), goal))
    cases = [make(board, goal, judge, ROOM_WITHOUT_PRUNING) for board, goal in boards]
    return sorted(cases, key=lambda case: (case.expect, -len(case.args[0].start)))


@exercise.part(say("solve_in_place.part_shortest", "Shortest solutions"), points=3)
def shortest(rng: Random) -> list[Case]:
    return easy_boards(rng, judge_moves)


@exercise.part(say("solve_in_place.part_restored", "The board is left as it was found"), points=1)
def restored(rng: Random) -> list[Case]:
    return easy_boards(rng, judge_restored)


@exercise.part(say("solve_in_place.part_hard", "Hard boards, within the budget"), points=2)
def hard(rng: Random) -> Iterator[Case]:
    fifteen = SlidingPuzzle([*range(1, 16), 0])
    for board in ("413256780", "724506831", walked_back(rng, fifteen, 14), "867254301"):
        yield make(board, judge=judge_effort)


def is_solved_by(ask: Ask, board: str) -> bool:
    case = make(board)
    run = ask(case)
    return run.outcome == "returned" and judge_moves(case, run) is None


@exercise.mistake(
    say("solve_in_place.never_undoes", "A move that is not undone"),
    "3.5",
    say(
        "solve_in_place.never_undoes_advice",
        "It makes move after move and never takes one back, so it tries each on a board that the "
        "failed ones have changed. What must happen when the search below a move finds nothing?",
    ),
)
def never_undoes(case: Case, run: Run, ask: Ask) -> bool:
    # Both moves from this corner are cut off in round 1, so the first must be undone at once.
    events = ask(make("413256780")).events[:3]
    steps = [name for name, _ in events]
    return steps == ["successors", "is_goal", "is_goal"] and events[2][1] != events[0][1]


@exercise.mistake(
    say("solve_in_place.bans_the_same_move", "The wrong move is skipped"),
    "3.5",
    say(
        "solve_in_place.bans_the_same_move_advice",
        "It solves boards whose blank turns a corner, but not those that need two steps in the "
        "same direction. Which move takes the blank straight back?",
    ),
)
def bans_the_same_move(case: Case, run: Run, ask: Ask) -> bool:
    corners = all(is_solved_by(ask, board) for board in ("123405786", "123406758"))
    return corners and not any(is_solved_by(ask, board) for board in ("123456078", "120453786"))


@exercise.mistake(
    say("solve_in_place.steps_back", "The reverse move is not skipped"),
    "3.5",
    say(
        "solve_in_place.steps_back_advice",
        "It steps straight back to the board that it has just left, and searches from there "
        "again. That makes the work exponentially larger.",
    ),
)
def steps_back(case: Case, run: Run, ask: Ask) -> bool:
    if run.expanded <= (case.budget or 0):
        return False
    probe = make("413256780", room=ROOM_WITHOUT_PRUNING)
    boards = [board for name, board in ask(probe).events if name == "successors"]
    returns = (
        a == c != b and a != boards[0]
        for a, b, c in zip(boards, boards[1:], boards[2:], strict=False)
    )
    return is_solved_by(ask, "413256780") and any(returns)
