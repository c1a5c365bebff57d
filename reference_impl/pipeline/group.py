"""Group: sort elements into buckets by key, and hand on each full bucket.

Bucketing sequences by length works this way. When the input ends, the
buckets that never filled come out in the order of their keys.
"""

from collections.abc import Callable

from reference_impl.failures import InvalidArgumentError
from reference_impl.pipeline.stage import Element, Stage


class Group(Stage):
    def __init__(
        self,
        upstream: Stage,
        key_of: Callable[[Element], int],
        size_of: Callable[[int], int],
    ) -> None:
        super().__init__(upstream)
        self.key_of, self.size_of = key_of, size_of
        self.buckets: dict[int, list[Element]] = {}
        self.sizes: dict[int, int] = {}

    def __next__(self) -> tuple[int, list[Element]]:
        for element in self.upstream:
            key = self.key_of(element)
            size = self.size(key)
            self.buckets.setdefault(key, []).append(element)
            if len(self.buckets[key]) == size:
                return key, self.buckets.pop(key)
        if not self.buckets:
            raise StopIteration
        key = min(self.buckets)
        return key, self.buckets.pop(key)

    def size(self, key: int) -> int:
        if key not in self.sizes:
            if (size := self.size_of(key)) < 1:
                raise InvalidArgumentError("A window size must be above 0")
            self.sizes[key] = size
        return self.sizes[key]
