"""Reuse buffers from a pool, as TCMalloc does.

This models one idea of TCMalloc, free lists by size class, and runs
none of its code. The memory and the time that it costs are real.
"""

from collections import deque

import numpy as np
import tensorflow as tf
from reference_impl.models.allocators import (
    FreshAllocator,
    PoolingAllocator,
)

IMAGES = 300  # knob: buffers to allocate, fill and free (2 to 5000)
IN_FLIGHT = 4  # knob: buffers in use at once (1 to 64)

KB = 1024
# As decoded images do, they differ in size: from 100 to 999 kB.
SIZES = [(100 + i * 367 % 900) * KB for i in range(IMAGES)]


def main():
    print("A model of the idea, not TCMalloc itself.")
    print(f"\n{IMAGES} buffers, with {IN_FLIGHT} in use at a time:")
    fresh, pool = FreshAllocator(), PoolingAllocator()
    for name, allocator in ("fresh", fresh), ("pooled", pool):
        total = tf.reduce_sum(list(decode_images(allocator)))
        print(
            f"  {name:7}{allocator.system_blocks:4} blocks from the "
            f"system, checksum {int(total)}"
        )
    print("\nThe price is the memory that the pool still holds:")
    for size, blocks in sorted(pool.free_lists.items()):
        print(f"  size class {size // KB:4} kB: {len(blocks)} free")
    print("\nBenchmark this demo to see the time that the pool saves.")


def decode_images(allocator):
    in_use = deque()
    for number, size in enumerate(SIZES):
        if len(in_use) == IN_FLIGHT:
            allocator.free(in_use.popleft())
        in_use.append(allocator.allocate(size))
        yield fill(in_use[-1], size, number % 256)
    for block in in_use:
        allocator.free(block)


def fill(block, size, shade):
    pixels = np.frombuffer(block, np.uint8, size)
    pixels.fill(shade)
    return int(pixels[-1])


VARIANTS = {
    "fresh": lambda: decode_images(FreshAllocator()),
    "pooled": lambda: decode_images(PoolingAllocator()),
}
WORKLOAD = (
    f"Real work, in a model: filling {IMAGES} buffers, "
    "in NumPy on any back end."
)
SOURCES = [
    "reference_impl.models.allocators:FreshAllocator",
    "reference_impl.models.allocators:PoolingAllocator",
    "reference_impl.models.allocators:size_class",
]

if __name__ == "__main__":
    main()
