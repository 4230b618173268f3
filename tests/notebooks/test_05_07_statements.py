"""The examples and figures in the statements of chapters 5 and 7 are what the solutions give."""

import ast
import re

import nbformat
import pytest

from course_lib.chapters.ch05_knights import strong_bound, swap_knights
from course_lib.chapters.ch07_fifteen_puzzle import best_partition
from course_lib.checks.materials import course_folder
from tests.checks.answers._knights import jumps
from tests.checks.answers.strong_bound import the_lessons


def read(chapter):
    """The notebook's prose, and everything that its cells define."""
    cells = nbformat.read(course_folder("solutions") / f"{chapter}.ipynb", 4).cells
    names = {}
    for cell in cells:
        if cell.cell_type == "code" and not cell.source.startswith("check"):
            exec(cell.source, names)
    return "\n".join(cell.source for cell in cells if cell.cell_type == "markdown"), names


@pytest.mark.parametrize(("chapter", "count"), [("05_knights", 10), ("07_fifteen_puzzle", 8)])
def test_each_example_gives_the_value_in_its_comment(chapter, count):
    prose, names = read(chapter)
    compared = 0
    for block in re.findall(r"```python\n(.*?)```", prose, re.DOTALL):
        for line in block.splitlines():
            code, _, comment = line.partition("  # ")
            if comment:
                value = re.split(r":|, the", comment)[0]
                assert eval(code, names) == ast.literal_eval(value), line
                compared += 1
            else:
                exec(code, names)
    assert compared == count


def test_the_figures_of_chapter_5():
    prose, names = read("05_knights")
    assert tuple(names["BUDGET_BOARDS"]) == strong_bound.BOARDS
    assert strong_bound.search(the_lessons) == strong_bound.LESSON_NODES
    for nodes in (strong_bound.LESSON_NODES, strong_bound.FAIR_BUDGET, strong_bound.TIGHT_BUDGET):
        assert f"{nodes:,}" in prose
    assert max(map(swap_knights.fewest, swap_knights.LONG_SOLUTIONS)) == 30
    paths = [(None, 12)]
    for count in (8, 16, 48):
        paths = [(at, to) for before, at in paths for to in jumps(at) if to != before]
        assert len(paths) == count


def test_the_figures_of_chapter_7():
    prose, names = read("07_fifteen_puzzle")
    singles = tuple((tile,) for tile in range(1, 12))
    example = ((1, 5, 9), (2, 6, 10), (3, 4, 8), (7, 11))
    for patterns in (singles, example, tuple(names["best_partition"]())):
        nodes = names["partition_nodes"](patterns)
        assert nodes == best_partition.nodes_visited(patterns)
        assert f"visits {nodes:,}" in prose
    assert f"**{best_partition.TIGHT_BUDGET:,}**" in prose
