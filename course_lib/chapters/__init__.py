"""The checks of the course: one package a chapter, and in it one module an exercise.

Each imports the library by its full name, so that a teacher can copy it unchanged.
"""

import sys

import cloudpickle

# A worker cannot import this package, so what a case needs from it must travel whole.
cloudpickle.register_pickle_by_value(sys.modules[__name__])
