from heapq import heappop, heappush
from itertools import count, pairwise

from course_lib.chapters.ch03_ida_star import pancake_flips as check


def flip(stack, size):
    return stack[size - 1 :: -1] + stack[size:]


def gaps(stack):
    return sum(abs(a - b) != 1 for a, b in pairwise((*stack, len(stack) + 1)))


def gaps_without_the_plate(stack):
    return sum(abs(a - b) != 1 for a, b in pairwise(stack))


def misplaced(stack):
    return sum(size != place for place, size in enumerate(stack, 1))


def deepening(h, order=list):
    def answer(stack):
        goal = tuple(sorted(stack))

        def search(stack, flips, threshold):
            if len(flips) + h(stack) > threshold:
                return None
            if stack == goal:
                return flips
            for size in order(range(2, len(stack) + 1)):
                if flips[-1:] != [size]:
                    found = search(flip(stack, size), [*flips, size], threshold)
                    if found is not None:
                        return found
            return None

        return next(f for threshold in count() if (f := search(stack, [], threshold)) is not None)

    answer.__name__ = h.__name__
    return answer


def a_star(stack):
    queue, seen = [(0, 0, stack, ())], set()
    while True:
        _, _, stack, flips = heappop(queue)
        if not gaps(stack):
            return flips
        if stack not in seen:
            seen.add(stack)
            for size in range(1, len(stack) + 1):
                child = flip(stack, size)
                heappush(queue, (len(flips) + gaps(child), -len(flips), child, (*flips, size)))


def largest_first(stack):
    flips = []
    for size in sorted(stack, reverse=True):
        for target in (1, size):
            place = stack.index(size) + 1
            if place not in (target, size):
                flips.append(max(place, target))
                stack = flip(stack, flips[-1])
    return flips


def counts_from_zero(stack):
    return [size - 1 for size in a_star(stack)]


RIGHT = [deepening(gaps, reversed), deepening(gaps_without_the_plate), a_star]
WRONG = {
    largest_first: "pancake_flips.largest_first",
    deepening(misplaced): None,
    counts_from_zero: None,
}


def further_cases(rng):
    for fewest, layer in enumerate(check.by_distance(6)):
        yield from (check.make(stack, fewest) for stack in layer)
