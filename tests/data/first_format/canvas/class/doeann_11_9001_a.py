def predict_thresholds():
    return {"map": [4, 5, 8, 9, 11], "tiles": range(7, 16, 2)}
