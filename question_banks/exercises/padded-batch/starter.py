"""Batch rows of different lengths.

Write `Dataset.padded_batch` in plain Python. Yield lists of `size`
rows; the last may have fewer. Pad each row at its end with `pad`, to
the longest row *of its batch*.

`rows` is any iterable of lists, and may be endless. Leave the lists
that you are given as they are.
"""


def padded_batch(rows, size, pad=0):
    raise NotImplementedError
