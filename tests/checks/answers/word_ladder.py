from collections import deque
from functools import cache
from string import ascii_lowercase

from course_lib.chapters.ch04_bidirectional_bfs.word_ladder import ladder_case


def changes(word, is_word, letters=ascii_lowercase):
    texts = (word[:i] + letter + word[i + 1 :] for i in range(len(word)) for letter in letters)
    return [text for text in texts if text != word and is_word(text)]


def to_root(parents, word):
    return [] if word is None else [word, *to_root(parents, parents[word])]


def with_parents(*, whole_layers=True, drop=1, letters=ascii_lowercase, swaps=False):
    def answer(start, goal, is_word):
        if start == goal:
            return [start]
        parents, queues, side = [{start: None}, {goal: None}], [deque([start]), deque([goal])], 0
        while all(queues):
            for _ in range(len(queues[side]) if whole_layers else 1):
                word = queues[side].popleft()
                for child in changes(word, is_word, letters):
                    if child not in parents[side]:
                        parents[side][child] = word
                        queues[side].append(child)
                    if child in parents[1 - side]:
                        first, second = parents[::-1] if swaps and side else parents
                        return to_root(first, child)[::-1] + to_root(second, child)[drop:]
            side = 1 - side
        return None

    return answer


def midpoint_by_recursion(start, goal, is_word):
    """Finds a word halfway, keeps no parents, and solves each half in the same way."""
    near = cache(lambda word: changes(word, is_word))

    def ladder(first, last):
        if first == last or last in near(first):
            return tuple(dict.fromkeys([first, last]))
        (mine, seen), (theirs, other_seen) = ({first}, {first}), ({last}, {last})
        while mine and not mine & theirs:
            reached = {child for word in mine for child in near(word)} - seen
            (mine, seen), (theirs, other_seen) = (theirs, other_seen), (reached, seen | reached)
        middle = min(mine & theirs, default=None)
        return middle and ladder(first, middle) + ladder(middle, last)[1:]

    return ladder(start, goal)


def one_shared_queue(start, goal, is_word):
    queue, ladders = deque([(0, [start]), (1, [goal])]), [{}, {}]
    waiting = [1, 1]
    ladders[0][start], ladders[1][goal] = [start], [goal]
    if start == goal:
        return [start]
    while all(waiting):
        side, ladder = queue.popleft()
        waiting[side] -= 1
        for child in changes(ladder[-1], is_word, ascii_lowercase[::-1]):
            if child in ladders[1 - side]:
                joined = ladder + ladders[1 - side][child][::-1]
                return joined[::-1] if side else joined
            if child not in ladders[side]:
                ladders[side][child] = [*ladder, child]
                queue.append((side, ladders[side][child]))
                waiting[side] += 1
    return None


def one_way(start, goal, is_word):
    parents, queue = {start: None}, deque([start])
    while queue and goal not in parents:
        word = queue.popleft()
        for child in changes(word, is_word):
            if child not in parents:
                parents[child] = word
                queue.append(child)
    return to_root(parents, goal)[::-1] if goal in parents else None


def never_asks(start, goal, is_word):
    return list(dict.fromkeys(goal[:i] + start[i:] for i in range(len(start) + 1)))


def never_ends(start, goal, is_word):
    while True:
        is_word(start)


RIGHT = [with_parents(), midpoint_by_recursion, one_shared_queue]
WRONG = {
    with_parents(drop=0): "word_ladder.repeats_the_meeting",
    with_parents(swaps=True): "word_ladder.runs_backwards",
    one_way: "word_ladder.searches_one_way",
    with_parents(whole_layers=False): None,
    with_parents(letters=ascii_lowercase[:-1]): None,
    never_asks: None,
    never_ends: None,
}


def further_cases(rng):
    for length in range(1, 7):
        for _ in range(30):
            words = sorted({"".join(rng.choices("abyz", k=length)) for _ in range(3**length)})
            yield ladder_case(rng.choice(words), rng.choice(words), frozenset(words))
