def predicting(roads, tiles=(7, 9, 11, 13, 15)):
    return lambda: {"map": roads, "tiles": tiles}


RIGHT = [predicting([4, 5, 8, 9, 11]), predicting((4.0, 5, 8, 9, 11), range(7, 16, 2))]
WRONG = {
    predicting([0, 4, 5, 8, 9, 11]): "predict_thresholds.starts_from_zero",
    predicting(range(4, 12)): "predict_thresholds.adds_one",
    predicting([4, 5, 8, 9, 11], range(7, 16)): "predict_thresholds.adds_one",
    predicting([4, 5, 8, 11]): "predict_thresholds.merges_routes",
    predicting([4, 5, 8, 9, 11], [10, 12, 14]): "predict_thresholds.counts_the_blank",
    predicting([4, 5, 8, 9, 11], [7, 11, 13, 15]): None,
    predicting([4, 5, 8, 9]): None,
    predicting(None): None,
    lambda: [4, 5, 8, 9, 11]: None,
}
