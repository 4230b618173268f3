"""The checks for chapter 6."""
