"""Datasets that choose, reorder or group elements without changing them."""

import itertools
import math
import random
from typing import Any

from reference_impl.api.data.dataset import (
    INFINITE,
    UNKNOWN,
    Dataset,
    Derived,
    count_of,
)
from reference_impl.api.data.run import Run
from reference_impl.api.random import combined_seed
from reference_impl.failures import InvalidArgumentError
from reference_impl.graph.structure import leaves, map_structure
from reference_impl.kernels.arrays import Array
from reference_impl.pipeline.batch import Batch
from reference_impl.pipeline.repeat import Repeat
from reference_impl.pipeline.shuffle import Shuffle
from reference_impl.pipeline.skip import Skip
from reference_impl.pipeline.stage import Source, Stage
from reference_impl.pipeline.take import Take


class _BatchDataset(Derived):
    def __init__(self, parent: Dataset, size: Any, drop: Any) -> None:
        super().__init__(parent)
        self._size, self._drop = count_of(size), bool(drop)
        if self._size < 1:
            raise InvalidArgumentError("The batch size must be above 0")
        # The last batch may be short, so the static size is unknown.
        static_size = self._size if self._drop else None
        self._spec = map_structure(
            lambda spec: spec.batched(static_size), parent.element_spec
        )
        self._leaves = [(s, len(s.parts())) for s in leaves(parent._spec)]
        if self._length >= 0:
            full, spare = divmod(self._length, self._size)
            self._length = full + (spare > 0 and not self._drop)

    def _start(self, run: Run) -> Stage:
        upstream = self._parent._start(run)
        return Batch(upstream, self._size, self._drop, self._combine)

    def _combine(self, elements: list[Any]) -> tuple[Array, ...]:
        columns = zip(*elements, strict=True)
        arrays: list[Array] = []
        for spec, count in self._leaves:
            arrays += spec.stack(list(itertools.islice(columns, count)))
        return tuple(arrays)


class _ShuffleDataset(Derived):
    def __init__(
        self, parent: Dataset, size: Any, seed: Any, reshuffle: bool
    ) -> None:
        super().__init__(parent)
        self._size = count_of(size)
        if self._size < 1 and self._size != UNKNOWN:
            raise InvalidArgumentError("The buffer size must be above 0")
        seed = combined_seed(None if seed is None else count_of(seed))
        # Each pass draws its own seed from the dataset's stream of them.
        self._seeds = random.Random(seed)
        self._fixed_seed = None if reshuffle else self._seeds.random()

    def _start(self, run: Run) -> Stage:
        rng = random.Random(self._fixed_seed or self._seeds.random())
        size = math.inf if self._size == UNKNOWN else self._size
        return Shuffle(self._parent._start(run), size, rng)


class _RepeatDataset(Derived):
    def __init__(self, parent: Dataset, count: Any) -> None:
        super().__init__(parent)
        self._count = count_of(count)
        if self._count == 0 or self._length == 0:
            self._length = 0
        elif self._count < 0:
            self._length = INFINITE
        elif self._length > 0:
            self._length *= self._count

    def _start(self, run: Run) -> Stage:
        count = math.inf if self._count < 0 else self._count
        return Repeat(lambda: self._parent._start(run), count)


class _TakeDataset(Derived):
    def __init__(self, parent: Dataset, count: Any) -> None:
        super().__init__(parent)
        self._count = count_of(count)
        if self._count >= 0 and self._length == INFINITE:
            self._length = self._count
        elif self._count >= 0 and self._length != UNKNOWN:
            self._length = min(self._length, self._count)

    def _start(self, run: Run) -> Stage:
        if self._count == 0:
            return Source(())
        count = math.inf if self._count < 0 else self._count
        return Take(self._parent._start(run), count)


class _SkipDataset(Derived):
    def __init__(self, parent: Dataset, count: Any) -> None:
        super().__init__(parent)
        self._count = count_of(count)
        if self._length >= 0:
            left = 0 if self._count < 0 else self._length - self._count
            self._length = max(left, 0)

    def _start(self, run: Run) -> Stage:
        if self._count < 0:  # That means all of them.
            return Source(())
        return Skip(self._parent._start(run), self._count)
