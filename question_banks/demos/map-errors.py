"""Follow one bad record through a map.

The error comes out of the iterator, long after your function has
returned. ignore_errors() drops whatever was being made at the time.
"""

import tensorflow as tf

BAD = 1  # knob: the position of the bad record (0 to 5)
SIZE = 2  # knob: elements in a batch (1 to 6)

Dataset = tf.data.Dataset
texts = ["?" if n == BAD else str(n) for n in range(6)]
records = Dataset.from_tensor_slices(texts)


def main():
    parsed = records.map(parse)
    print("Records:", *texts)
    show("try/except inside the map", records.map(parse_or_except))
    show("tf.where around the parse", records.map(parse_or_where))
    show("tf.cond around the parse", records.map(parse_or_cond))

    print("\nWhere ignore_errors() goes")
    show("before the map", records.ignore_errors().map(parse))
    show("between map and batch", parsed.ignore_errors().batch(SIZE))
    batched = records.batch(SIZE).map(parse)
    show("after batch and map", batched.ignore_errors())

    print("\nEach record beside its label, which should be equal")
    labels = Dataset.from_tensor_slices(tf.range(6))
    late = Dataset.zip(parsed.ignore_errors(), labels)
    early = Dataset.zip(records, labels).map(lambda x, y: (parse(x), y))
    show("drop, then zip", late.map(side_by_side))
    show("zip, then drop", early.ignore_errors().map(side_by_side))


def parse(text):
    return tf.strings.to_number(text, tf.int32)


def parse_or_except(text):
    try:
        return parse(text)
    except tf.errors.InvalidArgumentError:
        return -1


def parse_or_where(text):
    return tf.where(text == "?", -1, parse(text))


def parse_or_cond(text):
    return tf.cond(text == "?", lambda: -1, lambda: parse(text))


def side_by_side(x, y):
    return tf.stack([x, y])


def show(title, dataset):
    iterator, seen = iter(dataset), []
    while True:
        try:
            seen.append(next(iterator).numpy().tolist())
        except tf.errors.InvalidArgumentError:
            seen.append("error")  # The iterator is still usable.
        except StopIteration:
            break
    print(f"  {title:<27}", *seen)


SOURCES = [
    "reference_impl.pipeline.ignore_errors:IgnoreErrors",
    "reference_impl.graph.tracing:Trace.replay",
    "reference_impl.pipeline.map:Map",
]

if __name__ == "__main__":
    main()
