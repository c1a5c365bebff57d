"""See what map passes in and takes back.

A tuple is spread over the parameters, one level deep. Anything else,
such as a dict or a vector, arrives as a single argument. A list that
you return is taken for a tuple.
"""

import tensorflow as tf

PARTS = 2  # knob: parts of each element (1 to 4)

Dataset = tf.data.Dataset


def main():
    columns = tuple([n, n, n] for n in range(PARTS))
    named = dict(zip("abcd", columns, strict=False))
    tuples = Dataset.from_tensor_slices(columns)

    print(f"{'The element':<20}Arguments of f")
    show("a tuple", tuples)
    show("a dict", Dataset.from_tensor_slices(named))
    show("a vector", Dataset.from_tensors(tf.range(PARTS)))
    show("enumerated tuples", tuples.enumerate())

    print("\ntuples.map(lambda pair: pair)")
    try:
        tuples.map(lambda pair: pair)
        print("  one parameter is enough")
    except TypeError as error:
        print("  raises", type(error).__name__)

    print(f"\n{'f returns':<24}A batch of 1, 2 and 3")
    show_batch("[x, x * 10]", lambda x: [x, x * 10])
    show_batch("tf.stack([x, x * 10])", lambda x: tf.stack([x, x * 10]))


def show(title, dataset):
    def f(*arguments):
        kinds = ", ".join(map(kind_of, arguments))
        print(f"{title:<20}{len(arguments)}: {kinds}")
        return arguments

    dataset.map(f)


def show_batch(title, f):
    batch = next(iter(Dataset.range(1, 4).map(f).batch(3)))
    values = tf.nest.map_structure(lambda x: x.numpy().tolist(), batch)
    print(f"{title:<24}{kind_of(batch)}: {values}")


def kind_of(value):
    if tf.is_tensor(value):
        return "tensor"
    return f"{type(value).__name__} of {len(value)}"


SOURCES = ["reference_impl.api.data.arguments:traced"]

if __name__ == "__main__":
    main()
