"""The checks of chapter 5, the knights puzzle."""
