"""Shard: keep every n-th element, counting from `index`.

Each worker still computes all the elements, so shard the file names, and do
it before any shuffle: the workers must agree on the order.
"""

from reference_impl.pipeline.stage import Element, Stage


class Shard(Stage):
    def __init__(self, upstream: Stage, shards: int, index: int) -> None:
        super().__init__(upstream)
        self.shards, self.index = shards, index
        self.position = 0

    def __next__(self) -> Element:
        # As in TensorFlow, an error is not counted, nor is a skip it cuts.
        others = (self.index - self.position) % self.shards
        for _ in range(others):
            next(self.upstream)
        self.position += others
        element = next(self.upstream)
        self.position += 1
        return element
