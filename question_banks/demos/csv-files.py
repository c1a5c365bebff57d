"""Read one CSV file in three ways.

TextLineDataset with decode_csv splits lines first, so a line end in
quotes breaks a row. CsvDataset understands quotes. make_csv_dataset
also names the columns, guesses their types from the first rows, and
unless told otherwise shuffles and repeats for ever.
"""

import contextlib
import tempfile

import tensorflow as tf

SAMPLE = 2  # knob: rows from which types are guessed (1 to 3)

TEXT = 'city,rain\n"Cork, IE",12\nLima,\n"New\nYork",9.5\n'
DEFAULTS = [[""], [-1.0]]  # Each gives a type, and fills in blanks.


def main():
    with open("rain.csv", "w", newline="") as file:
        file.write(TEXT)

    print("The file:", repr(TEXT))
    print("TextLineDataset and decode_csv split the row of New York")
    lines = tf.data.TextLineDataset("rain.csv").skip(1)
    show(lines.map(lambda line: tf.io.decode_csv(line, DEFAULTS)))

    print("CsvDataset understands the quotes")
    csv = tf.data.experimental.CsvDataset
    show(csv("rain.csv", DEFAULTS, header=True))

    make = tf.data.experimental.make_csv_dataset
    once = make(
        "rain.csv",
        batch_size=1,
        num_epochs=1,
        shuffle=False,
        num_rows_for_inference=SAMPLE,
    )
    guess = once.element_spec["rain"].dtype.name
    print(f"make_csv_dataset guesses {guess} from {SAMPLE} of 3 rows")
    show(once.unbatch().map(lambda row: (row["city"], row["rain"])))

    batches = list(make("rain.csv", batch_size=3).take(100))
    orders = {tuple(batch["city"].numpy()) for batch in batches}
    print(f"By default, take(100) gets {len(batches)} batches of 3")
    print(f"  keys: {list(batches[0])}, shuffled: {len(orders) > 1}")


def show(rows):
    iterator = iter(rows)
    while True:
        try:
            city, rain = next(iterator)
            print(f"  {city.numpy().decode()!r:12} {rain.numpy()}")
        except tf.errors.InvalidArgumentError:
            print("  InvalidArgumentError")
        except StopIteration:
            return


SOURCES = [
    "reference_impl.records.csv:Dialect.rows",
    "reference_impl.records.csv_columns:typed_values",
    "reference_impl.records.csv_columns:infer_default",
    "reference_impl.api.data.ready_made:_batches",
]

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as tmp, contextlib.chdir(tmp):
        main()
