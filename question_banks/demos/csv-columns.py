"""Guess CSV types, or declare them.

make_csv_dataset guesses each column's type from the first rows, and
fills a blank number with zero. Declared columns keep their text, and
can mark a blank or refuse it. Only a CSV reader knows about headers.
"""

import contextlib
import pathlib
import tempfile

import tensorflow as tf

CLEAN = 100  # knob: whole prices before the first 9.5 (2 to 500)

make = tf.data.experimental.make_csv_dataset
CsvDataset = tf.data.experimental.CsvDataset


def main():
    write("a.csv", "code,price\n007,5\n010,\n")
    show("guessed types", read("a.csv"))
    show("declared", read("a.csv", column_defaults=["", -1.0]))
    required = [tf.string, tf.float32]
    show("no blanks allowed", read("a.csv", column_defaults=required))

    print(f"\nThe last two rows, when 9.5 follows {CLEAN} whole prices")
    write("late.csv", "price\n" + "5\n" * CLEAN + "9.5\n")
    show("guessed types", read("late.csv").skip(CLEAN - 1))
    quiet = read("late.csv", ignore_errors=True)
    show("errors ignored", quiet.skip(CLEAN - 1))
    every = read("late.csv", num_rows_for_inference=None)
    show("guessed from all", every.skip(CLEAN - 1))

    print()
    files = ["b.csv", "c.csv"]
    write("b.csv", "city\nCork\n")
    write("c.csv", "city\nLima\n")
    show("lines, skip(1)", tf.data.TextLineDataset(files).skip(1))
    names = tf.data.Dataset.from_tensor_slices(files)
    show("skip(1) per file", names.flat_map(without_header))
    show("header=True", CsvDataset(files, [""], header=True))


def without_header(name):
    return tf.data.TextLineDataset(name).skip(1)


def write(name, text):
    pathlib.Path(name).write_bytes(text.encode())
    print(f"{name}: {text[:24]!r}{'...' if text[24:] else ''}")


def read(name, **how):
    return make(name, 1, num_epochs=1, shuffle=False, **how).unbatch()


def show(title, dataset):
    rows = []
    try:
        for row in dataset.as_numpy_iterator():
            rows.append(",".join(map(text_of, tf.nest.flatten(row))))
    except tf.errors.InvalidArgumentError as error:
        rows.append(type(error).__name__)
    print(f"  {title + ':':19}", " | ".join(rows))


def text_of(field):
    return field.decode() if isinstance(field, bytes) else str(field)


SOURCES = [
    "reference_impl.records.csv_columns:infer_default",
    "reference_impl.records.csv_columns:typed_values",
    "reference_impl.pipeline.csv_rows:CsvRows",
]

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as tmp, contextlib.chdir(tmp):
        main()
