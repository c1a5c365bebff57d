"""How a strategy turns one dataset's batches into a batch per replica.

`experimental_distribute_dataset` takes each batch for a global one, and
cuts it up. `distribute_datasets_from_function` cuts nothing, and gives
each replica a whole batch. Replicas step together, so one that is left
without rows gets an empty batch.

This models `MirroredStrategy` on one machine, with lists for batches.
With `drop_remainder=True`, TensorFlow may share out a batch that does not
divide exactly in another way.
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

Batch = list[Any]


def split_batches(
    batches: Iterable[Batch], replicas: int
) -> Iterator[list[Batch]]:
    """Each step is one batch, cut into a piece for each replica."""
    for batch in batches:
        size = -(-len(batch) // replicas)  # Rounded up.
        yield [batch[i * size : (i + 1) * size] for i in range(replicas)]


def deal_batches(
    batches: Iterable[Batch], replicas: int
) -> Iterator[list[Batch]]:
    """Each step takes as many batches as there are replicas."""
    remaining = iter(batches)
    while step := list(islice(remaining, replicas)):
        yield step + [[] for _ in range(replicas - len(step))]
