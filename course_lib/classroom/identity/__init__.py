"""Who handed in what.

`layouts` chooses one reading of a whole download, from those that `folders` and `canvas_names`
offer. `students` joins it to the gradebook, with the help of `directory`.
"""
