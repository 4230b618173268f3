from course_lib.chapters.ch03_ida_star.step_trap import cases


def in_steps(*roads):
    return lambda step: [(tail, head, cost * step) for tail, head, cost in roads]


def two_roads_side_by_side(step):
    return (("S", "G", 1.9 * step), ("S", "G", 1.1 * step))


RIGHT = [
    in_steps(("S", "G", 2.9), ("S", "A", 1.1), ("A", "G", 1.1)),
    in_steps(("S", 0, 20.4), (0, "G", 20.4), ("S", 1, 20.1), (1, "G", 20.1)),
    two_roads_side_by_side,
]
WRONG = {
    in_steps(("S", "G", 3), ("S", "A", 1), ("A", "G", 1)): "step_trap.whole_steps",
    in_steps(("S", "A", 1.1), ("A", "G", 1.1), ("S", "G", 2.9)): "step_trap.wrong_order",
    in_steps(("S", "G", 0.9), ("S", "A", 0.1), ("A", "G", 0.1)): None,
    in_steps(("S", "A", 1.5)): None,
    in_steps(("S", "G", 2.5), ("S", "G", -1)): None,
    lambda step: [("S", "G", 2.9), ("S", "A", 1.1), ("A", "G", 1.1)]: None,
    lambda step: "S to G": None,
}


def further_cases(rng):
    return cases([rng.uniform(1, 10) * 10 ** rng.randint(-8, 8) for _ in range(300)], True)
