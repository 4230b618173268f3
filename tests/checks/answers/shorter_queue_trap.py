TRAP = [(0, 1), (1, 3), (3, 5), (5, 7), (0, 2), (2, 6), (6, 7), (1, 4)]


def returning(edges, start, goal):
    return lambda: (edges, start, goal)


RIGHT = [
    returning([[b + 20, a + 20] for a, b in TRAP], 20, 27),
    returning({*TRAP, (4, 6), (0, 0)}, 0, 7),
    returning([(0, 1), (1, 2), (2, 5), (5, 7), (0, 3), (3, 5), (6, 7), (1, 4)], 0, 7),
]
WRONG = {
    returning(
        [(0, 2), (0, 5), (1, 3), (2, 4), (3, 4), (3, 5)], 0, 1
    ): "shorter_queue_trap.traps_taking_turns",
    returning([(0, 1), (1, 2), (2, 3)], 0, 3): "shorter_queue_trap.has_one_parity",
    returning([*TRAP, (1, 8)], 0, 7): None,  # A trap, but of nine nodes.
    returning([(0, 1), (1, 2), (2, 0)], 0, 2): None,
    returning([(0, 1)], 0, 2): None,
    returning([(0, 1, 5)], 0, 1): None,
    returning([("a", "b")], "a", "b"): None,
    lambda: TRAP: None,
}
