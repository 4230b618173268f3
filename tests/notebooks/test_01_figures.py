"""The figures that the prose of chapter 1 quotes."""

import pytest

from course_lib import SlidingPuzzle, UniformTree, bfs, iddfs
from course_lib.views.deepening_cost import round_sizes
from tests.notebooks.cycles import shortest_cycle
from tests.notebooks.lesson_code import definitions
from tests.notebooks.prose import assert_prose_says

LESSON = "01_cost_of_repeated_search"


@pytest.fixture(scope="module")
def lesson():
    return definitions(LESSON)


def test_the_numbers_in_the_prose(lesson, monkeypatch):
    monkeypatch.setitem(lesson.open_room.__globals__, "arrivals_map", lambda maze: maze)
    small_room, large_room = lesson.open_room(5), lesson.open_room(7)
    small, large = (iddfs(room).stats.visited for room in (small_room, large_room))
    breadth, deep = bfs(lesson.puzzle), lesson.deepened
    *wasted, last = lesson.rounds
    none, parent, path = map(sum, lesson.by_round.values())
    fast, slow, _ = (f"{(n[17] / n[11]) ** (1 / 6):.2f}" for n in lesson.by_round.values())
    easy = [iddfs(SlidingPuzzle("123405786"), prune=rule).stats.visited for rule in lesson.by_round]
    found = [lesson.reaches_goal(lesson.shortcut, 0, limit, set()) for limit in range(4)]
    assert breadth.stats.visited < deep.stats.visited / 6
    assert easy[1] == easy[2]
    phrases = [
        f"It takes {breadth.cost} moves",
        f"BFS held {breadth.stats.stored:,} boards",
        f"while holding **{deep.stats.stored}** boards",
        f"the same {deep.cost} moves, with {deep.stats.stored} boards stored",
        f"come to {sum(wasted)} nodes, against {last:,}",
        f"{last - wasted[-1]:,} of these {last:,} nodes",
        f"makes {easy[0]} nodes where",
        f"would make {easy[1]}",
        f"over {none // parent // 100 * 100:,} times as much: {none:,} nodes against {parent:,}",
        f"from about {fast} to about {slow}",
        f"({fast}/{slow})^d",
        f"{path:,} against {parent:,}",
        f"shortest real loop in this puzzle takes {shortest_cycle(lesson.puzzle)} moves",
        f"Eight rooms take {iddfs(lesson.sealed_goal(8)).stats.visited:,} nodes",
        f"answer {found.index(True)}, but the right answer is {bfs(lesson.shortcut).cost}",
        f"The 5×5 room takes {small} visits",
        f"the 7×7 room takes {large:,}",
        f"deepening visits {small} nodes and BFS visits {bfs(small_room).stats.visited}",
        f"the {none // 10**6} million nodes",
        f"{deep.stats.visited:,} nodes is a lot",
    ]
    assert_prose_says(LESSON, phrases)


def test_corridors():
    assert iddfs(UniformTree(1, 50)).stats.visited == (50 + 1) * (50 + 2) // 2


def test_the_cave(lesson):
    short, long = "S → B → E → G", "S → A → C → F → H → G"
    found = [lesson.outcome(lesson.cave, limit) for limit in range(2, 7)]
    assert found == ["cut off", short, short, long, long]
    assert [lesson.outcome(lesson.blocked, limit) for limit in (4, 5)] == ["cut off", "exhausted"]
    assert lesson.path == list("SACFDBEG")


def test_the_bound_on_the_cost_of_the_rounds():
    for b in range(2, 11):
        for d in range(13):
            assert sum(round_sizes(b, d)) * (b - 1) < round_sizes(b, d)[-1] * b


def test_memory(lesson):
    def peaks(d):
        lazy, listed = lesson.HeavyTree(d), lesson.HeavyTree(d, list)
        return [lesson.peak_kb(*run) for run in [(bfs, lazy), (iddfs, listed), (iddfs, lazy)]]

    (breadth, listed, lazy), deeper = peaks(3), peaks(5)
    assert deeper[0] / breadth == pytest.approx(16, rel=0.1)
    assert [deeper[1] - listed, deeper[2] - lazy] == pytest.approx([80, 20], abs=6)
    assert round_sizes(4, 12)[-1] * 10_000 > 200e9


def test_the_unpruned_count_is_that_of_a_real_search(lesson, monkeypatch):
    nearer = SlidingPuzzle(bfs(lesson.puzzle).path[-9], lesson.puzzle.goal)
    monkeypatch.setitem(lesson.unpruned.__wrapped__.__globals__, "puzzle", nearer)
    counted = [lesson.unpruned(nearer.start, limit)[0] for limit in range(9)]
    assert counted == iddfs(nearer, prune="none").rounds
