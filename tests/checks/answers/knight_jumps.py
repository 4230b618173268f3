from tests.checks.answers._knights import STEPS, jumps, wrapping


def by_testing_every_square(square, height, width):
    row, column = divmod(square, width)
    return {
        r * width + c
        for r in range(height)
        for c in range(width)
        if (r - row) ** 2 + (c - column) ** 2 == 5
    }


def by_the_change_of_column(square, height, width):
    for down, right in STEPS:
        target = square + down * width + right
        if 0 <= target < height * width and target % width - square % width == right:
            yield target


def tests_the_old_square(square, height, width):
    row, column = divmod(square, width)
    on_board = 0 <= row < height and 0 <= column < width
    return [square + down * width + right for down, right in STEPS if on_board]


RIGHT = [jumps, by_testing_every_square, by_the_change_of_column]
WRONG = {
    wrapping: "knight_jumps.wrapping",
    tests_the_old_square: "knight_jumps.tests_old_square",
    (lambda square, height, width: jumps(square, width, height)): "knight_jumps.sides_swapped",
    (lambda square, height, width: jumps(square)): None,
    (lambda square, height, width: jumps(square, height, width) * 2): None,
    (lambda square, height, width: None): None,
}
