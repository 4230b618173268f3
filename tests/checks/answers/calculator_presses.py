from collections import Counter, defaultdict

from course_lib.chapters.ch04_bidirectional_bfs.calculator_presses import case_of


def after(number, digits):
    text = str(number).zfill(digits)
    return [int(str(number + 1)[-digits:]), int(str(2 * number)[-digits:]), int(text[1:] + text[0])]


def before(number, digits):
    text, size = str(number).zfill(digits), 10**digits
    halves = [n // 2 for n in (number, number + size) if n % 2 == 0]
    return [(number - 1) % size, int(text[-1] + text[:-1]), *halves]


def in_turns(after=after, before=before, count=True):
    def answer(start, target, digits):
        sides = [({start: 1}, {start}, after), ({target: 1}, {target}, before)]
        for presses in range(1000):
            (layer, seen, moves), (other, _, _) = sides
            if ways := sum(layer[n] * other[n] for n in layer if n in other):
                return [presses, ways if count else 1]
            reached = defaultdict(int)
            for number, ways in layer.items():
                for child in moves(number, digits):
                    if child not in seen:
                        reached[child] += ways
            sides = [sides[1], (reached, seen | set(reached), moves)]
        return None

    return answer


def walks_with_no_memory(start, target, digits):
    """Counts all sequences of each length: at the first length that has any, all are shortest."""
    ends, presses = [Counter([start]), Counter([target])], 0
    while not (ways := sum(count * ends[1][n] for n, count in ends[0].items())):
        side, longer = presses % 2, Counter()
        for number, count in ends[side].items():
            for child in (after, before)[side](number, digits):
                longer[child] += count
        ends[side], presses = longer, presses + 1
    return presses, ways


def deepens_towards_a_table(start, target, digits):
    """A table of everything near the target, and iterative deepening from the start."""
    table, layer = {target: (0, 1)}, Counter([target])
    for depth in range(1, 10):
        reached = Counter()
        for number, ways in layer.items():
            for child in before(number, digits):
                if child not in table:
                    reached[child] += ways
        layer = reached
        table |= {number: (depth, ways) for number, ways in layer.items()}

    def ways_from(number, left):
        if left:
            return sum(ways_from(child, left - 1) for child in after(number, digits))
        return table[number][1] if number in table else 0

    limit = 1
    while start not in table and not (ways := ways_from(start, limit)):
        limit += 1
    return table.get(start) or (9 + limit, ways)


def forward_only(after):
    def answer(start, target, digits):
        layer, seen, presses = Counter([start]), {start}, 0
        while target not in layer:
            reached = Counter()
            for number, ways in layer.items():
                for child in after(number, digits):
                    if child not in seen:
                        reached[child] += ways
            seen.update(reached)
            layer, presses = reached, presses + 1
        return presses, layer[target]

    return answer


def rolls_without_zeros(number, digits):
    return [*after(number, digits)[:2], int(str(number)[1:] + str(number)[0])]


def on_short_displays(answer):
    """Spares the tests the wait while a wrong search gets lost among nine digits."""
    return lambda start, target, digits: answer(start, target, digits) if digits < 9 else (0, 0)


RIGHT = [in_turns(), walks_with_no_memory, deepens_towards_a_table]
WRONG = {
    on_short_displays(
        in_turns(before=lambda n, digits: before(n, digits)[:3])
    ): "calculator_presses.halves_one_way",
    on_short_displays(forward_only(rolls_without_zeros)): "calculator_presses.drops_leading_zeros",
    in_turns(
        lambda n, digits: set(after(n, digits)), lambda n, digits: set(before(n, digits))
    ): "calculator_presses.merges_keys",
    in_turns(count=False): None,
    on_short_displays(in_turns(before=after)): None,
    forward_only(after): None,
}


def further_cases(rng):
    for digits in (1, 2, 3, 4, 5, 6):
        for _ in range(60):
            yield case_of(rng.randrange(10**digits), rng.randrange(10**digits), digits)
