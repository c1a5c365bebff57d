"""Resume training from part of its state.

A run goes on as if it had never stopped only if all of its state
comes back. This runs a small model of tf.train.Checkpoint, with a
counter in place of the position that a real iterator saves.
"""

import tensorflow as tf
from reference_impl.models.checkpoints import Module, Restore, save

STOP_AT = 6  # knob: steps before the job is stopped (1 to 20)
MOMENTUM = 0.5  # knob: the share of velocity kept (0.0 to 0.9)

STATE = ["weight", "velocity", "step", "position"]


def new_job():
    zeros = {name: tf.Variable(0.0, dtype=tf.float64) for name in STATE}
    return Module(**zeros)


def train(job, steps):
    """Follow rising targets, at a rate that decays with the step."""
    targets = tf.data.Dataset.range(1, 100).skip(int(job.position))
    for target in targets.take(steps):
        rate = 0.5 / (1 + job.step)
        gradient = job.weight - tf.cast(target, tf.float64)
        job.velocity.assign(MOMENTUM * job.velocity - rate * gradient)
        job.weight.assign_add(job.velocity)
        job.step.assign_add(1)
        job.position.assign_add(1)
        yield f"{float(job.weight):8.3f}"


def main():
    print("A model of tf.train.Checkpoint.")
    print(f"The weight in the three steps after step {STOP_AT}:\n")
    job = new_job()
    list(train(job, STOP_AT))
    saved = save(job)
    print(f"{'never stopped':<32}", *train(job, 3))

    print("\nresumed with")
    for count in range(1, len(STATE) + 1):
        kept = STATE[:count]
        job = new_job()
        Restore(job, {(name,): saved[name,] for name in kept})
        print(f"{', '.join(kept):<32}", *train(job, 3))


SOURCES = [
    "reference_impl.models.checkpoints:save",
    "reference_impl.models.checkpoints:Restore",
]

if __name__ == "__main__":
    main()
