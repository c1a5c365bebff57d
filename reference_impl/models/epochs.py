"""How a training loop cuts a stream of batches into epochs.

With no `steps_per_epoch`, an epoch is one pass with a new iterator. With
it, an epoch is only a count: one iterator is kept from epoch to epoch, and
is replaced when it is known to be spent.

This models the loop of `fit` in Keras 3, for a dataset that has batches.
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any


def epochs_of(
    batches: Iterable[Any], steps_per_epoch: int | None, cardinality: int
) -> Iterator[list[Any]]:
    """The batches of each epoch. A negative cardinality is no length."""
    while steps_per_epoch is None:
        yield list(batches)

    iterator, taken = iter(batches), 0
    while True:
        epoch = list(islice(iterator, steps_per_epoch))
        yield epoch
        taken += len(epoch)
        # With no length to go by, the end shows only when a step asks for
        # a batch and gets none. That may be the first step of an epoch.
        ran_out = len(epoch) < steps_per_epoch
        if ran_out or taken == cardinality:
            iterator, taken = iter(batches), 0
