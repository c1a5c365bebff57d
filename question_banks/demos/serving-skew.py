"""Export a model without its preprocessing.

A map in the input pipeline is no part of the model, so an export of
the model leaves it behind. This runs a small model of a SavedModel.
"""

import tensorflow as tf
from reference_impl.models.exports import Export

PIXELS = 16  # knob: grey levels to classify (2 to 256)

threshold = tf.Variable(0.5)


def preprocess(pixels):
    return pixels / 255


def is_bright(scaled):
    return scaled > threshold


def end_to_end(pixels):
    return is_bright(preprocess(pixels))


def main():
    print("A model of a SavedModel. Is a pixel bright (#) or dark (.)?")
    raw = tf.constant([255 * i / (PIXELS - 1) for i in range(PIXELS)])
    labels = raw > 127.5

    def report(label, answers):
        right = int(tf.reduce_sum(tf.cast(answers == labels, tf.int32)))
        shown = answers.numpy()[:: 1 + (PIXELS - 1) // 16]
        marks = "".join("#" if each else "." for each in shown)
        print(f"  {label:<31}{marks}  {right} of {PIXELS} right")

    print("\nIn evaluation:")
    dataset = tf.data.Dataset.from_tensors(raw).map(preprocess)
    report("the pipeline, then the model", is_bright(*dataset))

    print("\nIn serving, where clients send raw pixels:")
    spec = tf.TensorSpec([None], tf.float32)
    bare = Export(tf.function(is_bright), spec)
    report("the model alone", bare(raw))
    whole = Export(tf.function(end_to_end), spec)
    report("preprocessing and model", whole(raw))


SOURCES = ["reference_impl.models.exports:Export"]

if __name__ == "__main__":
    main()
