"""Compare a checkpoint with an export.

A checkpoint holds the values of variables. A SavedModel adds traces,
in which each Python value is a constant. This runs a small model of
each; the demo saved-model writes the real files.
"""

import tensorflow as tf
from reference_impl.models.checkpoints import Module, save
from reference_impl.models.exports import Export

OFFSET = 5  # knob: the Python attribute at export (1 to 9)


class Scorer(Module):
    def score(self, x):
        self.python_runs += 1
        return x * self.scale + self.offset


def main():
    print("A model of a checkpoint and of a SavedModel.")
    print("score(x) = x * scale + offset, and only scale is a variable")
    model = Scorer(scale=tf.Variable(2), offset=OFFSET, python_runs=0)

    print("\nAll that the checkpoint holds:")
    for path, value in save(model).items():
        print(f"  {'/'.join(path)} = {value}")

    spec = tf.TensorSpec([], tf.int32)
    loaded = Export(tf.function(model.score), spec)
    loaded.scale = model.scale
    model.python_runs = 0

    def show(label):
        print(f"  {label:<32}{int(loaded(tf.constant(10)))}")

    print("\nThe export computes score(10):")
    show(f"as saved, with offset {OFFSET}")
    loaded.offset = 100
    show("after loaded.offset = 100")
    loaded.scale.assign(3)
    show("after loaded.scale.assign(3)")
    print(f"The class's Python ran {model.python_runs} times for that.")


SOURCES = [
    "reference_impl.models.exports:Export",
    "reference_impl.models.checkpoints:save",
]

if __name__ == "__main__":
    main()
