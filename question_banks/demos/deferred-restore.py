"""Restore a variable before it exists.

Many layers make their variables on the first call. A saved value
waits until then. This runs a small model of tf.train.Checkpoint.
"""

import tensorflow as tf
from reference_impl.models.checkpoints import Module, Restore, save

TRAINED = 7  # knob: the kernel's value when it is saved (2 to 99)


class Lazy(Module):
    def __call__(self, x):
        if not hasattr(self, "kernel"):
            self.kernel = tf.Variable(1)
        return x * self.kernel


def report(status):
    waiting = ["/".join(path) for path in status.waiting]
    print(f"  {'values that wait':<35}{waiting}")
    for check in (
        status.assert_existing_objects_matched,
        status.assert_consumed,
    ):
        try:
            check()
            verdict = "passes"
        except AssertionError as error:
            verdict = type(error).__name__
        print(f"  {check.__name__ + '()':<35}{verdict}")


def main():
    print("A model of tf.train.Checkpoint.")
    trained = Lazy()
    print("A new layer turns 10 into", int(trained(10)))
    trained.kernel.assign(TRAINED)
    print("The trained one turns it into", int(trained(10)))
    saved = save(Module(model=trained))

    print("\nRestore into a layer that has no kernel yet:")
    layer = Lazy()
    status = Restore(Module(model=layer), saved)
    report(status)
    print("\nIts first call turns 10 into", int(layer(10)))
    report(status)


SOURCES = [
    "reference_impl.models.checkpoints:Module.__setattr__",
    "reference_impl.models.checkpoints:Restore",
]

if __name__ == "__main__":
    main()
