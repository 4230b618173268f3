"""The figures that the prose of chapter 0 quotes."""

import pytest

from course_lib import UniformTree, bfs, dfs
from course_lib.views.unfolding import search_tree
from tests.notebooks.lesson_code import definitions
from tests.notebooks.prose import WORDS, arrows, assert_prose_says, in_words

LESSON = "00_start_here"


@pytest.fixture(scope="module")
def lesson():
    return definitions(LESSON)


def test_the_numbers_in_the_prose(lesson):
    goals = [len(path) - 1 for path in search_tree(lesson.towns, 4) if path[-1] == "G"]
    wide, deep = bfs(lesson.towns), dfs(lesson.towns)
    breadth, depth = (search(UniformTree(3, 5)).stats for search in (bfs, dfs))
    doubling = lesson.Doubling()
    assert breadth.visited == depth.visited
    assert breadth.expanded < depth.expanded
    assert deep.stats.visited == len(deep.path)  # It never looked at B.
    phrases = [
        f"a graph of {WORDS[len(lesson.roads)]} states",
        f"{WORDS[len(goals)]} nodes, at depths {in_words(*goals)}",
        f"{arrows(wide.path)}, in {wide.cost} moves",
        f"{arrows(deep.path)}, in {deep.cost} moves",
        f"the whole tree: {breadth.visited} nodes",
        f"BFS stores all {breadth.stored} and DFS stores {depth.stored}",
        f"in {dfs(doubling).cost} moves, where BFS needed {bfs(doubling).cost}",
    ]
    assert_prose_says(LESSON, phrases)
