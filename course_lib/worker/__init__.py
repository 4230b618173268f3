"""Runs a learner's code in another process, within limits.

`runner`, `process`, `clock` and `packing` are the parent's side. `__main__`, `calls`, `counting`,
`census`, `guard`, `frames` and `stack` are the worker's.
`protocol` and `plain` are what passes between them.
"""
