"""MindSpore's `TFRecordDataset`: a whole input pipeline in one class.

What tf.data leaves you to compose is fixed here, in this order:

    sort files, shuffle them, shard, parse, limit rows, shuffle rows

So a limit keeps the first rows of some file, not a random sample. Unlike
MindSpore, we have one worker, cache in this process and not in a server,
and limit compressed files as we do plain ones.
"""

import random
from collections.abc import Iterable, Iterator
from enum import Enum
from functools import cached_property, partial
from itertools import islice
from types import NoneType
from typing import Any

from reference_impl.kernels.arrays import Array
from reference_impl.mindspore import config, shards
from reference_impl.mindspore.checks import (
    OnlyInMindSpore,
    Partial,
    require_count,
    require_type,
)
from reference_impl.mindspore.columns import Column, infer_columns
from reference_impl.mindspore.epochs import Epochs
from reference_impl.mindspore.files import (
    examples_in,
    find_files,
    records_in,
)
from reference_impl.mindspore.schema import Schema
from reference_impl.pipeline.shuffle import Shuffle as ShuffleBuffer
from reference_impl.pipeline.stage import Source

Row = dict[str, Array]

SHUFFLE_BUFFER = 10_000


class Shuffle(str, Enum):  # noqa: UP042
    FALSE = "false"
    FILES = "files"
    GLOBAL = "global"  # The files, and then the rows.
    # This reader accepts the rest, and shuffles nothing.
    ADAPTIVE = "adaptive"
    INFILE = "infile"
    PARTIAL = "partial"


class TFRecordDataset(Partial):
    def __init__(
        self,
        dataset_files: str | list[str],
        schema: str | Schema | None = None,
        columns_list: list[str] | None = None,
        num_samples: int | None = None,
        *,
        num_parallel_workers: int | None = None,
        shuffle: bool | Shuffle | None = Shuffle.GLOBAL,
        num_shards: int | None = None,
        shard_id: int | None = None,
        shard_equal_rows: bool | None = False,
        cache: bool | None = None,
        compression_type: str | None = None,
    ) -> None:
        require_type("dataset_files", dataset_files, str, list)
        require_type("columns_list", columns_list, list, NoneType)
        require_type("shuffle", shuffle, bool, Shuffle, NoneType)
        require_type("shard_equal_rows", shard_equal_rows, bool, NoneType)
        require_type("cache", cache, bool, NoneType)
        require_count("num_samples", num_samples, 0)
        require_count("num_parallel_workers", num_parallel_workers, 1)
        if num_parallel_workers not in (None, 1):
            raise OnlyInMindSpore("several workers, which reorder the rows")
        if compression_type not in (None, "", "GZIP", "ZLIB"):
            raise ValueError("`compression_type` is '', 'GZIP' or 'ZLIB'")
        if isinstance(dataset_files, str):
            dataset_files = [dataset_files]
        if schema is not None and not isinstance(schema, Schema):
            schema = Schema(schema)
        if not isinstance(shuffle, Shuffle):
            shuffle = Shuffle.FALSE if shuffle is False else Shuffle.GLOBAL

        self._num_shards, self._shard_id = _shard(num_shards, shard_id)
        self.dataset_files = find_files(dataset_files)
        self._schema = schema
        self._names = list(columns_list or [])
        self._limit = num_samples or (schema and schema._num_rows) or None
        self._shuffle = shuffle
        self._equal_rows = shard_equal_rows
        self._caches = cache
        self._compression = compression_type or ""

    def __iter__(self) -> Iterator[Row]:
        return self._epoch(random.Random(config._seed), 0)

    def create_dict_iterator(
        self,
        num_epochs: int = -1,
        output_numpy: bool = False,
        do_copy: bool = False,
    ) -> Epochs:
        _require_numpy(output_numpy)
        rng = random.Random(config._seed)
        return Epochs(partial(self._epoch, rng), num_epochs)

    def create_tuple_iterator(
        self,
        columns: str | list[str] | None = None,
        num_epochs: int = -1,
        output_numpy: bool = False,
        do_copy: bool = False,
    ) -> Epochs:
        _require_numpy(output_numpy)
        names = [columns] if isinstance(columns, str) else columns
        if names is not None and not 0 < len(set(names)) == len(names):
            raise ValueError("`columns` must name columns, each only once")
        if unknown := set(names or []) - set(self.get_col_names()):
            raise RuntimeError(f"There are no columns {sorted(unknown)}")
        rng = random.Random(config._seed)

        def epoch(number: int) -> Iterator[list[Array]]:
            for row in self._epoch(rng, number):
                yield [row[name] for name in names or row]

        return Epochs(epoch, num_epochs)

    def get_col_names(self) -> list[str]:
        return [column.name for column in self._columns]

    def get_dataset_size(self) -> int:
        """The rows in an epoch, if the files are not shuffled."""
        size = sum(
            len(range(self._counts[path])[start:stop])
            for path, start, stop in self._spans(self.dataset_files)
        )
        return min(size, self._limit or size)

    __len__ = get_dataset_size

    def _epoch(self, rng: random.Random, number: int) -> Iterator[Row]:
        paths = list(self.dataset_files)
        if self._shuffle in (Shuffle.FILES, Shuffle.GLOBAL):
            # All shards must agree on the order, whatever their seeds.
            agreed = random.Random(number)
            (agreed if self._num_shards > 1 else rng).shuffle(paths)
        rows = (
            {column.name: column.read(example) for column in self._columns}
            for path, start, stop in self._spans(paths)
            for example in islice(self._examples(path), start, stop)
        )
        limited: Iterator[Row] = islice(rows, self._limit)
        if self._shuffle is Shuffle.GLOBAL:
            return ShuffleBuffer(Source(limited), SHUFFLE_BUFFER, rng)
        return limited

    def _spans(self, paths: list[str]) -> list[shards.Span]:
        which = self._num_shards, self._shard_id
        splits_files = self._equal_rows and not self._compression
        if len(paths) < self._num_shards and not splits_files:
            raise RuntimeError(
                f"{len(paths)} files cannot fill {self._num_shards} shards, "
                "except as plain files with shard_equal_rows=True"
            )
        if self._equal_rows:
            return shards.equal_rows(paths, self._counts, *which)
        return shards.whole_files(paths, *which)

    def _examples(self, path: str) -> Iterable[Any]:
        if self._caches:
            return self._cache[path]
        return examples_in(path, self._compression)

    @cached_property
    def _cache(self) -> dict[str, list[Any]]:
        """Every file, as any of them may fall to this shard next time."""
        return {
            path: list(examples_in(path, self._compression))
            for path in self.dataset_files
        }

    @cached_property
    def _counts(self) -> dict[str, int]:
        if self._caches:
            return {path: len(rows) for path, rows in self._cache.items()}
        return {
            path: sum(1 for _ in records_in(path, self._compression))
            for path in self.dataset_files
        }

    @cached_property
    def _columns(self) -> list[Column]:
        if len(set(self._names)) < len(self._names):
            raise RuntimeError(f"{self._names} names a column twice")
        # Each file must start well, even one that this shard never reads.
        firsts = [next(iter(self._examples(p))) for p in self.dataset_files]
        if self._schema:
            return self._schema._select(self._names)
        if self._names:
            return [Column(name) for name in self._names]
        if not firsts[0]:
            raise RuntimeError("The first record has no features to infer")
        return infer_columns(firsts[0])


def _shard(num_shards: int | None, shard_id: int | None) -> tuple[int, int]:
    require_count("num_shards", num_shards, 1)
    if (num_shards is None) != (shard_id is None):
        raise RuntimeError("Give both `num_shards` and `shard_id`, or none")
    require_count("shard_id", shard_id, 0)
    count, index = num_shards or 1, shard_id or 0
    if index >= count:
        raise ValueError(f"`shard_id` must be below {count}, not {index}")
    return count, index


def _require_numpy(output_numpy: bool) -> None:
    if not output_numpy:
        raise OnlyInMindSpore("MindSpore's tensors: pass output_numpy=True")
