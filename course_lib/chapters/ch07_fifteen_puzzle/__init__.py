"""The checks of chapter 7, the fifteen puzzle."""
