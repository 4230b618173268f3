"""The shortest cycle of a sliding puzzle, which lessons 1 and 3 both quote."""

from itertools import islice

import networkx as nx

from course_lib import layers


def shortest_cycle(puzzle):
    near = [board for layer in islice(layers(puzzle), 9) for board in layer]
    moves = ((board, child) for board in near for child, _ in puzzle.successors(board))
    return nx.girth(nx.Graph(moves))
