from bisect import bisect_left
from functools import cache, partial
from itertools import combinations

from tests.checks.answers._tile_sums import leaving, linear_conflict, lines, manhattan, usual


def homes_of(line, wanted):
    return [wanted.index(tile) for tile in line if tile and tile in wanted]


def by_patience_sorting(board, goal):
    """No cache, as most learners will write it."""
    total = manhattan(board, goal)
    for line, wanted in zip(lines(board), lines(goal), strict=True):
        piles = []
        for home in homes_of(line, wanted):
            place = bisect_left(piles, home)
            total += 2 * (place < len(piles))
            piles[place : place + 1] = [home]
    return total


@cache
def by_edit_distance(line, wanted):
    """The fewest tiles to delete from the line so that it is a subsequence of the goal's."""
    if not line:
        return 0
    tile, rest = line[0], line[1:]
    if tile == 0 or tile not in wanted:
        return by_edit_distance(rest, wanted)
    later = wanted[wanted.index(tile) :]
    barred = sum(other != 0 and other in wanted and other not in later for other in rest)
    return min(1 + by_edit_distance(rest, wanted), barred + by_edit_distance(rest, later))


@cache
def reversed_pairs(line, wanted):
    return sum(a > b for a, b in combinations(homes_of(line, wanted), 2))


@cache
def descents(line, wanted):
    """Right for up to three tiles in a line, and wrong for 3 4 1 2."""
    homes = homes_of(line, wanted)
    return sum(homes[i] > homes[i + 1] for i in range(len(homes) - 1))


@cache
def by_number(line, wanted):
    return leaving(line, tuple(sorted(wanted)))


def rows_only(board, goal):
    rows = lines(board)[: len(lines(board)) // 2]
    return manhattan(board, goal) + 2 * sum(map(leaving, rows, lines(goal)))


def with_the_blank(board, goal):
    return linear_conflict(board, goal) + manhattan(board, goal, True) - manhattan(board, goal)


def counting(count):
    return lambda board, goal: linear_conflict(board, goal, count)


RIGHT = [linear_conflict, by_patience_sorting, counting(by_edit_distance)]
WRONG = {
    counting(reversed_pairs): "linear_conflict_distance.counts_every_pair",
    with_the_blank: "linear_conflict_distance.counts_the_blank",
    counting(partial(leaving, blank=True)): "linear_conflict_distance.blank_in_conflicts",
    rows_only: "linear_conflict_distance.rows_only",
    counting(
        lambda line, wanted: leaving(line, wanted) / 2
    ): "linear_conflict_distance.one_move_a_conflict",
    (
        lambda board, goal: linear_conflict(board, usual(board))
    ): "linear_conflict_distance.assumes_the_usual_goal",
    counting(by_number): "linear_conflict_distance.assumes_the_usual_goal",
    counting(descents): None,
}
