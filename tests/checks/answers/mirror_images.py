from itertools import product
from math import isqrt

import numpy as np


def by_coordinates(board, goal, rename=True, any_blank=False, choices=None):
    n = isqrt(len(goal))
    for swap, down, across in choices or product((False, True), repeat=3):

        def moved(square, swap=swap, down=down, across=across):
            r, c = divmod(square, n)[:: -1 if swap else 1]
            return (n - 1 - r if down else r) * n + (n - 1 - c if across else c)

        if any_blank or moved(goal.index(0)) == goal.index(0):
            image = [0] * len(goal)
            for square, tile in enumerate(board):
                image[moved(square)] = goal[moved(goal.index(tile))] if rename else tile
            yield image


def with_numpy(board, goal):
    n = isqrt(len(goal))
    pair, images = np.reshape([board, goal], (2, n, n)), []
    for side, turns in product((pair, pair[:, ::-1]), range(4)):
        turned, home = np.rot90(side, turns, axes=(1, 2)).reshape(2, -1)
        names = np.array(goal)[home.argsort()]
        if names[0] == 0:
            images.append(names[turned])
    return images


def by_closure(board, goal):
    n = isqrt(len(goal))
    orders = [tuple(range(n * n))]
    for order in orders:
        rows = [order[first : first + n] for first in range(0, n * n, n)]
        others = {sum(rows[::-1], ()), sum(zip(*rows, strict=True), ())}
        orders += others.difference(orders)
    return {
        tuple(goal[order.index(goal.index(board[square]))] for square in order)
        for order in orders
        if order[goal.index(0)] == goal.index(0)
    }


DIAGONAL = [(False, False, False), (True, False, False)]
RIGHT = [by_coordinates, with_numpy, by_closure]
WRONG = {
    (lambda *args: by_coordinates(*args, rename=False)): "mirror_images.no_renaming",
    (lambda *args: by_coordinates(*args, choices=DIAGONAL)): "mirror_images.only_diagonal",
    (lambda *args: by_coordinates(*args, any_blank=True)): "mirror_images.moves_blank",
    (lambda board, goal: by_closure(board, goal) - {board}): None,
    (lambda board, goal: board): None,
}
