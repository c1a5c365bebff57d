"""Feed a dataset from a generator.

from_generator keeps a function, and calls it at the start of each
pass. So the function must make a new generator each time, and it reads
its variables late. What it yields is cast to the declared dtype.
"""

import tensorflow as tf

ROWS = 3  # knob: rows that the generator yields (1 to 6)
SCORE = 0.9  # knob: a score that is declared int32 (0.0 to 9.0)

INTEGER = tf.TensorSpec([], tf.int32)


def main():
    print("Two passes over")
    fresh = dataset(rows)
    print("  rows, the function:  ", values(fresh), values(fresh))
    generator = rows()
    shared = dataset(lambda: generator)
    print("  one generator object:", values(shared), values(shared))

    print("\nA dataset for each n in a loop, read after the loop")
    late, bound = [], []
    for n in range(ROWS):
        late.append(dataset(lambda: [n]))  # noqa: B023
        bound.append(dataset(lambda n: [n], args=[n]))
    print("  n in a closure:", *map(values, late))
    print("  n in args:     ", *map(values, bound))

    print("\nWith a scalar int32 declared, yielding")
    for value in (SCORE, [1, 2]):
        try:
            result = values(dataset(lambda value=value: [value]))
        except tf.errors.InvalidArgumentError as error:
            result = type(error).__name__
        print(f"  {value} gives {result}")


def rows():
    yield from range(ROWS)


def dataset(function, args=None):
    return tf.data.Dataset.from_generator(
        function, args=args, output_signature=INTEGER
    )


def values(dataset):
    return [x.numpy().tolist() for x in dataset]


SOURCES = [
    "reference_impl.api.data.generators:_Values",
    "reference_impl.api.data.generators:_GeneratorDataset",
    "reference_impl.api.data.generators:_as_numpy_would",
]

if __name__ == "__main__":
    main()
