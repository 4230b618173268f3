def saying(*figures):
    return lambda: dict(zip(["misplaced", "manhattan", "linear_conflict"], figures, strict=False))


RIGHT = [saying(7, 9, 15), saying(7.0, 9.0, 15.0)]
WRONG = {
    saying(8, 10, 16): "predict_estimates.counts_the_blank",
    saying(7, 11, 15): "predict_estimates.assumes_the_usual_goal",
    saying(7, 9, 17): "predict_estimates.counts_every_pair",
    saying(7, 9, 11): None,
    saying(7, 9): None,
    (lambda: (7, 9, 15)): None,
}
