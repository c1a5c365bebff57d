"""Follow a variable to its last reference.

A variable keeps its value while gradient steps replace it. No
Session owns it: it is freed when the last reference to it goes.
"""

import weakref

import tensorflow as tf

STEPS = 3  # knob: gradient steps (1 to 8)


def descend(weight):
    with tf.GradientTape() as tape:
        loss = tf.square(weight - 8.0)
    weight.assign_sub(0.25 * tape.gradient(loss, weight))


def main():
    weight = tf.Variable(0.0)
    print("Minimising (weight - 8)^2, from weight =", weight.numpy())
    for step in range(1, STEPS + 1):
        descend(weight)
        print(f"  step {step}: weight = {weight.numpy():g}")

    alive = weakref.ref(weight)  # This one does not keep it alive.
    model = {"weight": weight}
    value = weight.read_value()

    print("Now a dict refers to it too.")
    del weight
    print("  del weight     freed:", alive() is None)
    model.clear()
    print("  model.clear()  freed:", alive() is None)
    print(f"A tensor read from it earlier lives on: {value.numpy():g}")


SOURCES = [
    "reference_impl.api.variables:Cell",
    "reference_impl.api.variables:Variable._allocate",
    "reference_impl.api.variables:_assign",
]

if __name__ == "__main__":
    main()
