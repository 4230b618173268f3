"""Runs a learner's code in another process, within limits.

`runner`, `process`, `clock` and `packing` are the parent's side. `__main__`, `calls`, `watch`,
`census`, `guard`, `frames` and `stack` are the worker's.
`messages` and `plain` are what passes between them.
"""
