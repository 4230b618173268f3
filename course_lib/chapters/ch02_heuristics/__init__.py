"""The checks of chapter 2: heuristics."""
