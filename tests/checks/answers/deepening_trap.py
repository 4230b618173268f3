from itertools import combinations, pairwise


def tangle_on_the_way():
    return [*combinations(range(6), 2), *pairwise(range(5, 10))], 0, 9


def edges_given_twice():
    tangle = [[a, b] for a in range(10, 17) for b in range(10, 17) if a != b]
    return [[*tangle, [16, 1], [1, 2], [2, 3]], 10, 3]


def as_an_iterator():
    return iter([*combinations(range(6), 2), (0, 6), (6, 7), (7, 8), (8, 9)]), 0, 9


def from_networkx():
    import networkx as nx

    return nx.lollipop_graph(6, 4).edges, 0, 9


RIGHT = [from_networkx, tangle_on_the_way, edges_given_twice, as_an_iterator]
WRONG = {
    (lambda: (list(combinations(range(10), 2)), 0, 9)): "deepening_trap.ends_too_soon",
    (lambda: (list(pairwise(range(40))), 0, 39)): None,
    (lambda: (list(pairwise(range(10))), 0, 9)): None,
    (lambda: ([*combinations(range(8), 2), (8, 9)], 0, 9)): None,
    (lambda: list(pairwise(range(10)))): None,
}
