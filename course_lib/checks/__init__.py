"""The engine that judges an answer. The course's own checks are in `course_lib.chapters`.

A check is written with `exercise`, `graphs`, `paths`, `boards` and `pictures`. `engine` runs it,
through `examiner` and `judging`, and gives a `verdict`. Learners call `notebook` and `saved`.
"""
