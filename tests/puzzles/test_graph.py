import networkx as nx
import pytest

from course_lib import GraphProblem, InputError, bfs


def test_later_edits_do_not_reach_the_problem():
    graph = nx.path_graph(4)
    problem = GraphProblem(graph, 0, 3)
    graph.add_edge(0, 3)
    assert bfs(problem).cost == 3


@pytest.mark.parametrize(
    ("graph", "cause"),
    [
        (nx.Graph([(0, 1), (5, 6, {"weight": -2})]), "edge `5` → `6` is `-2`"),
        (nx.Graph([(0, 2)]), "The goal, 1, is not a node"),
        ({0: [1]}, "networkx graph, not a `dict`"),
    ],
)
def test_a_bad_graph_names_its_cause(graph, cause):
    with pytest.raises(InputError, match=cause):
        GraphProblem(graph, 0, 1)
