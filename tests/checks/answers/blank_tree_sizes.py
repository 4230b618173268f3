RIGHT = [lambda: [2, 10, 26]]
WRONG = {
    (lambda: (2, 12, 40)): "blank_tree_sizes.move_back",
    (lambda: (8, 56, 392)): "blank_tree_sizes.eight_jumps",
    (lambda: (2, 12, 38)): "blank_tree_sizes.running_totals",
    (lambda: (2, 10, 30)): None,
    (lambda: 26): None,
}
