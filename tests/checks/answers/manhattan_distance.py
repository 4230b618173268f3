from math import isqrt

from tests.checks.answers._tile_sums import manhattan, usual


def summing(steps):
    def answer(board, goal):
        width = isqrt(len(board))
        return sum(
            steps(*divmod(board.index(tile), width), *divmod(goal.index(tile), width))
            for tile in range(1, len(board))
        )

    return answer


def by_walking(board, goal):
    """Walks each tile home, and answers with a float."""
    width, steps = round(len(board) ** 0.5), 0.0
    for square, tile in enumerate(board):
        home = goal.index(tile) if tile else square
        while square // width != home // width:
            square, steps = square + (width if square < home else -width), steps + 1
        steps += abs(square - home)
    return steps


def along_the_tuple(board, goal):
    return sum(abs(square - goal.index(tile)) for square, tile in enumerate(board) if tile)


def counts_misplaced(board, goal):
    return sum(tile not in (0, wanted) for tile, wanted in zip(board, goal, strict=True))


def from_the_library(board, goal):
    import course_lib

    return course_lib.manhattan(course_lib.SlidingPuzzle(board, goal))(board)


RIGHT = [manhattan, summing(lambda r, c, r2, c2: abs(r - r2) + abs(c - c2)), by_walking]
WRONG = {
    (lambda board, goal: manhattan(board, goal, blank=True)): "manhattan_distance.counts_the_blank",
    (
        lambda board, goal: manhattan(board, usual(board))
    ): "manhattan_distance.assumes_the_usual_goal",
    (lambda board, goal: manhattan(board, tuple(sorted(board)))): (
        "manhattan_distance.assumes_the_blank_first"
    ),
    summing(
        lambda r, c, r2, c2: abs(r - c2) + abs(c - r2)
    ): "manhattan_distance.mixes_rows_and_columns",
    summing(
        lambda r, c, r2, c2: abs(r - r2 + c - c2)
    ): "manhattan_distance.lets_differences_cancel",
    along_the_tuple: "manhattan_distance.distance_along_the_tuple",
    (lambda board, goal: manhattan(board, goal, width=3)): "manhattan_distance.assumes_width_3",
    counts_misplaced: "manhattan_distance.counts_misplaced",
    summing(lambda r, c, r2, c2: max(abs(r - r2), abs(c - c2))): None,
    from_the_library: None,
}
