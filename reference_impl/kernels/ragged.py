"""Ragged arrays as dense ones: the values end to end, and where rows split.

    [[1, 2], [], [3]]   is   values [1, 2, 3]   and   splits [0, 2, 2, 3]

Row i is `values[splits[i]:splits[i + 1]]`. Each further ragged axis adds
one more vector of splits, which cuts up the rows of the next. Here a ragged
array is the list of its parts: the values, then the splits, outermost first.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from reference_impl.kernels.arrays import Array


def splits_of(lengths: Any, dtype: Any = np.int64) -> Array:
    splits = np.zeros(len(lengths) + 1, dtype)
    splits[1:] = np.cumsum(lengths)
    return splits


def stack(columns: Sequence[Sequence[Array]], dtype: Any) -> list[Array]:
    """Make each value one row of a batch. Nothing is padded."""
    values, *levels = columns
    if levels:
        lengths = [len(splits) - 1 for splits in levels[0]]
    else:
        lengths = [len(row) for row in values]
    inner = [
        splits_of(np.concatenate([np.diff(each) for each in level]), dtype)
        for level in levels
    ]
    return [np.concatenate(values), splits_of(lengths, dtype), *inner]


def unstack(values: Array, *levels: Array) -> Iterator[list[Array]]:
    """The parts of each row, which has one ragged axis fewer."""
    for start, stop in pairwise(levels[0].tolist()):
        inner = []
        for splits in levels[1:]:
            inner.append(splits[start : stop + 1] - splits[start])
            start, stop = splits[start], splits[stop]
        yield [values[start:stop], *inner]


def from_dense(dense: Array, ragged_rank: int, dtype: Any) -> list[Array]:
    """The parts of an array whose rows happen to be equally long."""
    count, levels = len(dense), []
    for length in dense.shape[1 : ragged_rank + 1]:
        levels.append(np.arange(count + 1, dtype=dtype) * length)
        count *= length
    return [dense.reshape(count, *dense.shape[ragged_rank + 1 :]), *levels]
