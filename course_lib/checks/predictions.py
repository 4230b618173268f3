"""For a prediction that returns a dict, with one entry for each part."""

from collections.abc import Callable, Mapping


class _Whole:
    """Has the form of no entry, and is shown as the value that the learner returned."""

    def __init__(self, value: object) -> None:
        self._text = repr(value)

    def __repr__(self) -> str:
        return self._text


def entry(key: str, answer: Callable[[], object]) -> object:
    prediction = answer()
    if isinstance(prediction, Mapping) and key in prediction:
        return prediction[key]
    return None if prediction is None else _Whole(prediction)
