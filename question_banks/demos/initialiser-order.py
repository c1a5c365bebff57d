"""Initialise, and load pretrained values.

global_variables_initializer groups the variables that exist when it
is called. Running it sets each of them, whatever it held before.
"""

import tensorflow as tf

PRETRAINED = 7  # knob: the value loaded into the backbone (2 to 99)

v1 = tf.compat.v1


def value_of(variable, session):
    try:
        return str(session.run(variable))
    except tf.errors.FailedPreconditionError as error:
        return type(error).__name__


def attempt(*steps):
    with tf.Graph().as_default(), v1.Session() as session:
        for step in steps:
            if step == "create":
                backbone, head = tf.Variable(1), tf.Variable(1)
            elif step == "group":
                initialise = v1.global_variables_initializer()
            elif step == "run":
                session.run(initialise)
            elif step == "load":
                session.run(backbone.assign(PRETRAINED))
        values = [value_of(each, session) for each in (backbone, head)]
    print(f"{', '.join(steps):<28}{values[0]:<10}{values[1]}")


def main():
    print("create  make a backbone and a head, which start at 1")
    print("group   call global_variables_initializer()")
    print("run     run the op that it returned")
    print(f"load    assign the pretrained {PRETRAINED} to the backbone")
    print(f"\n{'Order':<28}backbone  head")
    attempt("create", "group", "run", "load")
    attempt("create", "group", "load", "run")
    attempt("group", "create", "run", "load")
    attempt("create", "group", "load")


SOURCES = [
    "reference_impl.api.v1.graphs:global_variables_initializer",
    "reference_impl.api.v1.graphs:GraphVariable._allocate",
]

if __name__ == "__main__":
    main()
