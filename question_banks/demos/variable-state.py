"""Keep, copy and create a variable's state.

A variable is one object whose value is replaced. Another name for it
follows every update, and a tensor read from it does not. A
tf.function has to use the same variables on every call.
"""

import tensorflow as tf

UPDATES = 2  # knob: updates after the best value is kept (1 to 9)


def keep_the_best():
    w = tf.Variable(1)
    kept = {
        "w": w,
        "w.read_value()": w.read_value(),
        "tf.identity(w)": tf.identity(w),
        "tf.Variable(w)": tf.Variable(w),
    }
    at_its_best = int(w)
    for _ in range(UPDATES):
        w.assign_add(1)
    print(f"Keep w while it is {at_its_best}. It moves on to {int(w)}:")
    for how, best in kept.items():
        print(f"  best = {how:<18} is now {int(best)}")


def two_calls(function):
    results = []
    for _ in range(2):
        try:
            results.append(str(int(function(tf.constant(5)))))
        except ValueError:
            results.append("ValueError")
    return ", ".join(results)


def add_to_a_total():
    outside, made = tf.Variable(0), []

    def made_inside(x):
        return tf.Variable(0).assign_add(x)

    def made_once(x):
        if not made:
            made.append(tf.Variable(0))
        return made[0].assign_add(x)

    def made_outside(x):
        return outside.assign_add(x)

    print("\nAdd 5 to a total, twice. The variable is made:")
    for where, function in {
        "inside, eagerly": made_inside,
        "inside a tf.function": tf.function(made_inside),
        "inside, only if missing": tf.function(made_once),
        "outside the tf.function": tf.function(made_outside),
    }.items():
        print(f"  {where:<25} {two_calls(function)}")


def main():
    keep_the_best()
    add_to_a_total()


SOURCES = [
    "reference_impl.api.variables:_assign",
    "reference_impl.api.function:Function._trace",
]

if __name__ == "__main__":
    main()
