from course_lib.classroom.pool import run_each


def test_no_item_can_stop_the_others():
    items = ["1 + 1", "__import__('os')._exit(3)", "1 / 0", "2 + 2", "3 + 3"]
    results = dict(run_each(eval, items, jobs=2, seconds=120))
    two, died, raised, four, six = map(results.get, items)
    assert (two, four, six) == (2, 4, 6)
    assert died.reason.id == "pool.died"
    assert raised.reason.values == {"error": "ZeroDivisionError: division by zero"}


def test_an_item_that_hangs_is_given_up():
    [(_, result)] = run_each(eval, ["__import__('time').sleep(600)"], jobs=1, seconds=0.5)
    assert (result.reason.id, result.reason.values) == ("pool.too_long", {"seconds": 0.5})
