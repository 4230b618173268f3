"""The checks of chapter 1: the cost of repeated search."""
