"""A puzzle that the course has never seen gets the stepper, the pictures and `compare`."""

from copy import copy, deepcopy
from functools import wraps
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest

from course_lib import GraphProblem, InputError, Maze, bfs, compare, explore, ida_star, iddfs, zero
from course_lib.views.pictures import draw, draw_maze


class Chain:
    """Each state leads to the next."""

    def __init__(self, *states, **extras):
        self.states, self.start = states, states[0]
        vars(self).update(extras)

    def is_goal(self, state):
        return state == self.states[-1]

    def successors(self, state):
        return [(child, 1) for child in self.states[self.states.index(state) + 1 :][:1]]


def texts_in(drawing):
    return [element.text for element in ElementTree.fromstring(drawing.svg()).iter()]


@pytest.mark.parametrize("search", [bfs, iddfs])
def test_odd_states_are_stepped_through_and_stay_text(search):
    odd = [None, 0.5, frozenset({1}), "x" * 500, "<b>&$a_{$</script>", "迭代", (), "", "a\x1bb"]
    stepper = explore(search, Chain(*odd))
    assert stepper.recording.steps[-1].says == "Done: a path of 8 moves."
    assert "<b>&$" not in stepper.to_html()
    assert any("a\ufffdb" in text for text in texts_in(stepper.picture(-1)) if text)


def test_rows_of_a_picture_may_be_short_or_empty():
    pegs = Chain(1, 2, picture=lambda state: [[3, 2], [], [state]])
    assert explore(bfs, pegs).recording.nodes[0].picture == [["3", "2"], [".", "."], ["1", "."]]


def test_a_mistake_in_picture_is_not_hidden():
    with pytest.raises(AttributeError, match="rows"):
        explore(bfs, Chain(1, 2, picture=lambda state: state.rows))
    with pytest.raises(InputError, match=r"rows of labels.*returned \[1, 2\]"):
        explore(bfs, Chain(1, 2, picture=lambda state: [state, 2]))


def test_labels_that_matplotlib_has_no_outline_for_are_left_to_the_browser():
    problem = Chain(1, 2, picture=lambda state: [["車", "\u200b"], ["a\nb", state]])
    assert "車" in texts_in(draw(problem, [1, 2]))
    assert "車</text>" in explore(bfs, problem).to_html()


@pytest.mark.parametrize("name", ["terrain", "label", "facts", "explain", "graph"])
def test_data_may_share_a_name_with_something_optional(name):
    plain, named = (
        explore(iddfs, Chain((0, 0), (0, 1), picture=lambda state: [state], **extras))
        for extras in ({}, {name: {(0, 0): 3}})
    )
    assert named.recording == plain.recording
    assert named.picture(-1).png() == plain.picture(-1).png()


@pytest.mark.parametrize("pos", ["noun", (1, 2, 3)])
def test_a_pos_that_is_no_point_on_the_page_is_ignored(pos):
    graph = nx.path_graph(3)
    plain = explore(bfs, GraphProblem(graph, 0, 2)).picture(0).png()
    nx.set_node_attributes(graph, pos, "pos")
    assert explore(bfs, GraphProblem(graph, 0, 2)).picture(np.int64(0)).png() == plain


def test_a_decorated_search_is_taken_as_the_users_own():
    search = wraps(bfs)(lambda problem: bfs(problem))
    assert "Result(2 states" in explore(search, Chain(1, 2)).recording.steps[-1].says


def test_a_run_cut_short_ends_with_what_it_really_returned():
    def total(count):
        def nothing():
            return None

        for _ in range(count):
            nothing()
        return count

    assert explore(total, 500, max_nodes=1).recording.steps[-1].says == "It returned 500."


def test_a_learners_function_may_use_states_that_cannot_be_hashed():
    def first_move(problem):
        return problem.successors(problem.start)[0][0]

    stepper = explore(first_move, Chain(([1],), ([2],)))
    assert stepper.recording.steps[-1].says == "It returned ([2],)."


def test_compare_takes_the_searches_themselves():
    rows = compare(Chain(1, 2), zero, methods=[bfs, ida_star]).rows
    assert [(row.method, row.cost) for row in rows] == [("BFS", 1), ("IDA*", 1)]


def test_the_picture_of_a_large_maze_stays_small():
    maze = Maze("\n".join(["S" + "." * 299, *["#." * 150] * 298, "." * 299 + "G"]))
    assert len(draw_maze(maze).svg()) < 100_000
    assert len(draw(maze, [maze.start]).svg()) < 100_000


def test_a_function_treats_the_watched_problem_as_it_would_the_real_one():
    def meddle(problem):
        copies = copy(problem).start, deepcopy(problem).start
        problem.states = (1,)
        return isinstance(problem, Chain), copies, problem.is_goal(problem.start)

    says = explore(meddle, Chain(1, 2)).recording.steps[-1].says
    assert says == f"It returned {meddle(Chain(1, 2))}." == "It returned (True, (1, 1), True)."


def test_a_number_too_long_to_write_out_does_not_stop_the_run():
    assert explore(lambda: 10**5000).recording.steps[-1].says == "It returned ≈10**5000."
