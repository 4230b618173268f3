RIGHT = [lambda: {"first": range(3, 7), "answer": (3, 8, 120)}]

WRONG = {
    lambda: {"first": [3, 4, 5], "answer": [3, 8, 120]}: "predict_last_round.stops_early",
    lambda: {"first": [3, 4, 5, 6], "answer": [5, 6, 10]}: "predict_last_round.gives_the_best",
    lambda: {"first": [2, 3, 4, 5, 6], "answer": [3, 8, 120]}: None,
    lambda: {"first": [3, 4, 5, 6]}: None,
}
