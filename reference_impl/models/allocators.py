"""Keeping freed memory for the next request, in size classes.

Fresh memory from the operating system is slow: each page is found and
zeroed when it is first touched. A pool keeps freed blocks instead. It
rounds sizes up to a few classes, so that one block suits many requests,
and pays for that with the unused end of each block.

This models one idea of TCMalloc, which also has finer classes and a cache
for each thread or core. The system's `malloc` reuses memory too, so the
real gain is far smaller than the one between these two.
"""

from collections import defaultdict
from mmap import mmap


class FreshAllocator:
    """Every block comes from the operating system, and goes back."""

    def __init__(self) -> None:
        self.system_blocks = 0

    def allocate(self, size: int) -> mmap:
        self.system_blocks += 1
        return mmap(-1, size)

    def free(self, block: mmap) -> None:
        block.close()


class PoolingAllocator(FreshAllocator):
    """One list of free blocks for each size class."""

    def __init__(self) -> None:
        super().__init__()
        self.free_lists: dict[int, list[mmap]] = defaultdict(list)

    def allocate(self, size: int) -> mmap:
        rounded = size_class(size)
        if free_list := self.free_lists[rounded]:
            return free_list.pop()  # It still holds its old contents.
        return super().allocate(rounded)

    def free(self, block: mmap) -> None:
        self.free_lists[len(block)].append(block)


def size_class(size: int) -> int:
    """The first power of two that is large enough."""
    return 1 << (size - 1).bit_length()
