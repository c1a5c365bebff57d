"""Shuffle a stream with a buffer.

Write `Dataset.shuffle` in plain Python. Hold at most `size` elements.
Yield one of them at random, and let the next input take its place.
When the input ends, yield the rest at random too.

`elements` is any iterable, and may be endless. Draw all randomness
from `rng`, a `random.Random`.
"""


def shuffle(elements, size, rng):
    raise NotImplementedError
