from course_lib import SlidingPuzzle
from course_lib.puzzles.patterns import pattern_table, squares_of
from tests.checks.answers._knights import spread


def near(goal):
    rules = SlidingPuzzle(goal, goal)
    return spread(goal, lambda board: [child for child, _ in rules.successors(board)], 4)


def nearest_that_moves_a_shared_tile(goal, first, second):
    shared = set(first) & set(second)
    return next(list(b) for b in near(goal) if any(b.index(t) != goal.index(t) for t in shared))


def by_manhattan_distance(goal, first, second):
    apart = SlidingPuzzle(goal).distance
    for board, moves in reversed(near(goal).items()):
        if sum(apart(board.index(tile), goal.index(tile)) for tile in first + second) > moves:
            return board
    return None


def by_the_tables(goal, first, second):
    tables = {p: pattern_table(SlidingPuzzle(goal, goal), p) for p in (first, second)}
    return next(
        board
        for board, moves in near(goal).items()
        if sum(table[squares_of(p, board)] for p, table in tables.items()) > moves
    )


def swaps_two_tiles(goal, first, second):
    a, b = first[:2]
    return tuple({a: b, b: a}.get(tile, tile) for tile in goal)


RIGHT = [nearest_that_moves_a_shared_tile, by_manhattan_distance, by_the_tables]
WRONG = {
    swaps_two_tiles: "overlap_witness.unsolvable",
    (lambda goal, first, second: list(near(goal))[1]): "overlap_witness.shared_tile_at_home",
    (lambda goal, first, second: goal): "overlap_witness.shared_tile_at_home",
    (lambda goal, first, second: goal[1:]): None,
}
