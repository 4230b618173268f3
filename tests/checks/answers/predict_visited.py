def by_layers(b, d, goal):
    total = sum((d + 1 - k) * b**k for k in range(d + 1))
    return total if goal == "last" else total - sum(b**k - 1 for k in range(d + 1))


def closed_form(b, d, goal):
    if b == 1:
        return (d + 1) * (d + 2) // 2
    if goal == "first":
        return d + 1 + (closed_form(b, d - 1, "last") if d else 0)
    return (b ** (d + 2) - b - (d + 1) * (b - 1)) // (b - 1) ** 2


def by_recurrence(b, d, goal):
    total, size = 0, 1
    for _ in range(d):
        total, size = total + size, size * b + 1
    return total + (size if goal == "last" else d + 1)


def one_pass(b, d, goal):
    return sum(b**k for k in range(d + 1))


RIGHT = [by_layers, closed_form, by_recurrence]
WRONG = {
    one_pass: "predict_visited.one_round_only",
    (lambda b, d, goal: by_layers(b, d, goal) - 1): "predict_visited.no_round_zero",
    (lambda b, d, goal: by_layers(b, d, "last")): "predict_visited.finishes_the_last_round",
    (lambda b, d, goal: one_pass(b, d, goal) * b / (b - 1)): "predict_visited.is_approximate",
    (lambda b, d, goal: float(by_layers(b, d, goal))): "predict_visited.is_approximate",
    (lambda b, d, goal: b**d): None,
}
