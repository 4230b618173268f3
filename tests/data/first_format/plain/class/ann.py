def predict_thresholds():
    return {"map": [1], "tiles": [1]}
