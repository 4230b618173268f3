"""Reads a learner's notebook or script, and plans how its statements are run."""
