from collections import deque

from course_lib.chapters.ch04_bidirectional_bfs.joined_path import case_of


def to_root(parents, state):
    return [] if state is None else [state, *to_root(parents, parents[state])]


def recursive(forward, backward, meeting):
    return to_root(forward, meeting)[::-1] + to_root(backward, meeting)[1:]


def grows_both_ends(forward, backward, meeting):
    path = deque([meeting])
    while (state := forward.pop(path[0])) is not None:
        path.appendleft(state)
    while (state := backward.pop(path[-1])) is not None:
        path.append(state)
    return path


def turns_the_arrows_round(forward, backward, meeting):
    following, state = dict(backward), meeting
    while forward[state] is not None:
        following[forward[state]], state = state, forward[state]
    return tuple(to_root(following, state))


def meeting_twice(forward, backward, meeting):
    return to_root(forward, meeting)[::-1] + to_root(backward, meeting)


def first_half_backwards(forward, backward, meeting):
    return to_root(forward, meeting) + to_root(backward, backward[meeting])


def second_half_backwards(forward, backward, meeting):
    return to_root(forward, meeting)[::-1] + to_root(backward, backward[meeting])[::-1]


def stops_at_zero(forward, backward, meeting):
    path = [meeting]
    while forward[path[0]]:
        path.insert(0, forward[path[0]])
    while backward[path[-1]]:
        path.append(backward[path[-1]])
    return path


def every_state_seen(forward, backward, meeting):
    return list(forward | backward)


RIGHT = [recursive, grows_both_ends, turns_the_arrows_round]
WRONG = {
    meeting_twice: "joined_path.repeats_the_meeting",
    first_half_backwards: "joined_path.first_half_backwards",
    second_half_backwards: "joined_path.second_half_backwards",
    stops_at_zero: "joined_path.stops_at_zero",
    every_state_seen: None,
}


def further_cases(rng):
    for there in range(15):
        for back in range(15):
            yield case_of(rng, rng.sample(range(-20, 20), 40), there, back)
