RIGHT = [lambda: [4, 6, 8]]
WRONG = {
    (lambda: (2, 4, 4)): "pattern_entries.manhattan",
    (lambda: (4, 8, 10)): "pattern_entries.detour_per_pair",
    (lambda: (4, 6, 6)): None,
    (lambda: (4, 6)): None,
}
