"""Two ways to split files among the workers of a training job.

Dealing out whole files is cheap, but the shards differ in length, and a
job that steps in unison waits for ever on the worker that ran out. Equal
shards cure that, at the price of counting the rows first and reading a few
twice. tf.data's `shard` does neither: it deals out single elements.
"""

from itertools import cycle
from typing import NamedTuple


class Span(NamedTuple):
    """The rows of one file from `start` up to `stop`, as in a slice."""

    path: str
    start: int = 0
    stop: int | None = None


def whole_files(
    paths: list[str], num_shards: int, shard_id: int
) -> list[Span]:
    """File `i` goes to shard `i % num_shards`."""
    return [Span(path) for path in paths[shard_id::num_shards]]


def equal_rows(
    paths: list[str], counts: dict[str, int], num_shards: int, shard_id: int
) -> list[Span]:
    """Lay the files in a ring, and give each shard an equal stretch.

    The stretch is rounded up, so the last shards wrap round to the start:
    rows are repeated, and none is dropped.
    """
    total = sum(counts[path] for path in paths)
    length = -(-total // num_shards)
    start, stop = shard_id * length, (shard_id + 1) * length
    ring, spans = cycle(paths), []
    while stop > 0:
        count = counts[path := next(ring)]
        if start < count:
            spans.append(Span(path, max(start, 0), min(stop, count)))
        start, stop = start - count, stop - count
    return spans
