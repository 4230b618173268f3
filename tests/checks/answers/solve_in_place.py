from itertools import count

from course_lib.chapters.ch03_ida_star import solve_in_place as check
from course_lib.checks.boards import boards_at

BACK = dict(zip("UDLR", "DURL", strict=True))


def deepening(name, *, undoes=True, restores=True, banned=BACK.get, step=2):
    def answer(puzzle):
        def search(left, ban):
            if puzzle.h() > left:
                return None
            if not puzzle.h():
                return ""
            for move in reversed(puzzle.moves()):
                if move != ban:
                    puzzle.make(move)
                    rest = search(left - 1, banned(move))
                    if undoes and (restores or rest is None):
                        puzzle.make(BACK[move])
                    if rest is not None:
                        return move + rest
            return None

        for threshold in count(puzzle.h() if step == 2 else 0, step):
            if (moves := search(threshold, None)) is not None:
                return moves
        return None

    answer.__name__ = name
    return answer


def with_a_stack(puzzle):
    for threshold in count(puzzle.h(), 2):
        made, options = [], [puzzle.moves()]
        while options and puzzle.h():
            if options[-1]:
                made.append(options[-1].pop(0))
                puzzle.make(made[-1])
                within = len(made) + puzzle.h() <= threshold
                options.append([m for m in puzzle.moves() if m != BACK[made[-1]]] if within else [])
            else:
                options.pop()
                if made:
                    puzzle.make(BACK[made.pop()])
        if not puzzle.h():
            for move in made[::-1]:
                puzzle.make(BACK[move])
            return tuple(made)
    return None


RIGHT = [deepening("in_twos"), deepening("in_ones_from_zero", step=1), with_a_stack]
WRONG = {
    deepening("no_undo", undoes=False): "solve_in_place.never_undoes",
    deepening("bans_itself", banned=lambda move: move): "solve_in_place.bans_the_same_move",
    deepening("bans_nothing", banned=lambda move: None): "solve_in_place.steps_back",
    deepening("leaves_it_solved", restores=False): None,
    deepening("long_strides", step=7): None,
}


def further_cases(rng):
    for distance in range(24):
        for board in boards_at(rng, distance, 5):
            yield check.make(board, judge=check.judge_restored)
