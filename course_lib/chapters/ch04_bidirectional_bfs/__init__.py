"""The checks of chapter 4, on bidirectional BFS."""
