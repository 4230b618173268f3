"""The algorithms as the lessons and the stepper show them.

A line that starts with `run.` only reports what has happened. Without those lines, each function
is the algorithm of the textbooks.
"""
