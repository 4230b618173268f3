from course_lib.classroom.pool import Unfinished, run_each


def test_no_item_can_stop_the_others():
    items = ["1 + 1", "__import__('os')._exit(3)", "1 / 0", "2 + 2", "3 + 3"]
    assert dict(run_each(eval, items, jobs=2, seconds=120)) == {
        items[0]: 2,
        items[1]: Unfinished("the process died"),
        items[2]: Unfinished("ZeroDivisionError: division by zero"),
        items[3]: 4,
        items[4]: 6,
    }


def test_an_item_that_hangs_is_given_up():
    [(_, result)] = run_each(eval, ["__import__('time').sleep(600)"], jobs=1, seconds=0.5)
    assert result == Unfinished("it ran for over 0.5 s")
