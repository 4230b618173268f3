"""Runs a learner's code within limits, somewhere that its accidents can do no harm.

- `runner` and `packing` are what the checker and the replay use.
- `backend` is the one interface through which a runner reaches a worker.
- `session` runs statements and calls inside any worker, with `calls`, `counting`, `census`,
  `guard` and `frames`. `protocol` and `plain` are what passes between the two sides.
- `process` is the usual back end, with `clock`, `process_tree`, `__main__` and `stack`. No other
  module here uses threads or processes.
"""
