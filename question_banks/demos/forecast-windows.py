"""Turn a series into examples for a forecaster.

Cut windows, make tensors of them, split off the target, and then batch.
Windows overlap and know no boundaries, so divide the readings by time
and by sensor before cutting them.
"""

import tensorflow as tf

INPUTS = 3  # knob: readings before the target (1 to 4)
READINGS = 40  # knob: readings from each sensor (25 to 100)

SIZE = INPUTS + 1
Dataset = tf.data.Dataset


def main():
    series = Dataset.range(READINGS)
    windows = cut(series)
    print("The first inputs and targets")
    show("map, then batch:", windows.map(split_off_target).batch(2))
    show("batch, then map:", windows.batch(2).map(split_off_target))

    print("\nValidation targets that are also in a training window")
    every = values(windows)
    rest = [window for i, window in enumerate(every) if i % 5 != 2]
    leaks("every fifth window held out:", rest, every[2::5])
    early = READINGS * 4 // 5
    before, after = cut(series.take(early)), cut(series.skip(early))
    leaks("split by time, then cut:", values(before), values(after))

    print("\nWindows that mix the readings of three sensors")
    sensors = Dataset.range(3)
    mixed("joined, then cut:", cut(sensors.flat_map(read)))
    each_alone = sensors.flat_map(lambda sensor: cut(read(sensor)))
    mixed("cut inside flat_map:", each_alone)


def cut(series):
    windows = series.window(SIZE, shift=1, drop_remainder=True)
    return windows.flat_map(lambda window: window.batch(SIZE))


def split_off_target(window):
    return window[:-1], window[-1]


def read(sensor):
    """Every reading is the number of its sensor."""
    return Dataset.from_tensors(sensor).repeat(READINGS)


def show(title, batches):
    parts = next(iter(batches))
    print(f"  {title}", *[part.numpy().tolist() for part in parts])


def leaks(title, training, validation):
    seen = set().union(*training)
    count = sum(window[-1] in seen for window in validation)
    print(f"  {title:29}{count} of {len(validation)}")


def mixed(title, windows):
    spans = [len(set(window)) > 1 for window in values(windows)]
    print(f"  {title:29}{sum(spans)} of {len(spans)}")


def values(windows):
    return [window.numpy().tolist() for window in windows]


SOURCES = [
    "reference_impl.pipeline.window:Window",
    "reference_impl.pipeline.flat_map:FlatMap",
]

if __name__ == "__main__":
    main()
