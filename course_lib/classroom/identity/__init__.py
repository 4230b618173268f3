"""Who handed in what.

`layouts` chooses one reading of a whole download, from those that `folders` and `canvas_names`
offer. `enrolment` turns it into `students`, by `matching` it to the gradebook's `directory`.
`references` keeps each override with its student from one run to the next.
"""
