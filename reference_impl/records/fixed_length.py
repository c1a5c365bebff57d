"""Records of one size, laid end to end, as in MNIST and CIFAR files.

    header | record | record | ... | footer

A compressed file does not tell its size, so nothing says where the footer
starts. The reader stays a footer's length ahead of what it hands out.
"""

from collections.abc import Generator

from reference_impl.records.streams import Stream

BLOCK = 64 * 1024


def read_fixed_length(
    stream: Stream, size: int, header: int = 0, footer: int = 0, hop: int = 0
) -> Generator[bytes, None, int]:
    """Yield each whole record. Return the size of the partial one left.

    A record starts `hop` bytes after the one before, so they can overlap.
    With no hop, it starts where that one ends. The result is negative if
    the stream ends before the next record's start and a footer.
    """
    window, start = b"", header
    while block := stream.read(max(BLOCK, len(window))):
        window += block
        while start + size + footer <= len(window):
            yield window[start : start + size]
            start += hop or size
        passed = min(start, len(window))
        window, start = window[passed:], start - passed
    return len(window) - start - footer
