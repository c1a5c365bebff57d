"""Store a track in a SequenceExample.

The context holds what is true of the whole track, and a feature list
has one entry for each step. The parser for plain Examples takes the
context for the whole record, and skips the steps without a word.
"""

import tensorflow as tf

STEPS = 3  # knob: points in the track (1 to 5)

CONTEXT = {"label": tf.io.FixedLenFeature([], tf.int64)}


def main():
    track = tf.train.SequenceExample()
    track.context.feature["label"].int64_list.value.append(7)
    steps = track.feature_lists.feature_list["xy"].feature
    for step in range(STEPS):
        steps.add().int64_list.value.extend([step, step + 5])
    record = track.SerializeToString()
    print(f"A label, and {STEPS} steps of two values each.")

    print("\nparse_single_sequence_example, by the shape of one step:")
    for shape in ([2], [1, 2], []):
        print(f"  {shape!s:8}{parse_steps(record, shape)}")

    print("\nparse_single_example, on the same bytes:")
    spec = CONTEXT | {"xy": tf.io.VarLenFeature(tf.int64)}
    parsed = tf.io.parse_single_example(record, spec)
    print("  label  ", int(parsed["label"]))
    print("  xy     ", parsed["xy"].values.numpy().tolist())


def parse_steps(record, shape):
    lists = {"xy": tf.io.FixedLenSequenceFeature(shape, tf.int64)}
    try:
        _, steps = tf.io.parse_single_sequence_example(
            record, CONTEXT, lists
        )
    except tf.errors.InvalidArgumentError as error:
        return type(error).__name__
    return f"{steps['xy'].shape!s:11}{steps['xy'].numpy().tolist()}"


SOURCES = [
    "reference_impl.records.sequences:parse_sequence_example",
    "reference_impl.records.sequences:_steps",
    "reference_impl.records.wire:entries",
]

if __name__ == "__main__":
    main()
