"""Reading small records a block at a time: the quick way through a file.

`tfrecord.read_record` spends its time in Python, not on the bytes. Here one
loop only cuts a block into payloads, and NumPy compares all their checksums
at once. This reader accepts only what is sound. At anything else it lets
the plain reader take the next record, and raise the error.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

import google_crc32c
import numpy as np

from reference_impl.records.streams import Stream
from reference_impl.records.tfrecord import (
    FOOTER,
    FRAMING,
    HEADER,
    masked,
    masked_crc,
    read_record,
)

BLOCK = 96 * 1024
# A longer record is read straight into place, which saves a copy.
LONGEST_SMALL = 4096


def quick_records(stream: Stream) -> Iterator[bytes]:
    return chain.from_iterable(read_blocks(stream))


def read_blocks(stream: Stream) -> Iterator[list[bytes]]:
    """Yield the payloads, in lists."""
    offset = 0
    while (payload := read_record(stream, offset)) is not None:
        yield [payload]
        offset += FRAMING + len(payload)
        if len(payload) <= LONGEST_SMALL:
            payloads, size = _sound_records(stream.peek(BLOCK))
            if payloads:
                stream.skip(size)
                offset += size
                yield payloads


def _sound_records(block: bytes) -> tuple[list[bytes], int]:
    """The sound records at the start of `block`, and their size."""
    payloads, footers = [], []
    header_size, framing = HEADER.size, FRAMING
    start, last_footer = header_size, len(block) - FOOTER.size
    while (
        end := start + _length(block[start - header_size : start])
    ) <= last_footer:
        payloads.append(block[start:end])
        footers.append(end)
        start = end + framing
    if not payloads:
        return [], 0

    # A view with a 32-bit word at every byte, since footers lie anywhere.
    words = np.ndarray(last_footer + 1, "<u4", block, strides=1)
    computed = np.fromiter(map(google_crc32c.value, payloads), np.uint32)
    wrong = np.flatnonzero(masked(computed) != words[footers])
    if wrong.size:
        del payloads[wrong[0] :], footers[wrong[0] :]
    return payloads, footers[-1] + FOOTER.size if footers else 0


@lru_cache(maxsize=LONGEST_SMALL)
def _length(header: bytes) -> int:
    """Records of one length have one header, so each is checked once."""
    if len(header) == HEADER.size:
        length, length_crc = HEADER.unpack(header)
        if masked_crc(header[:8]) == length_crc:
            return length
    return BLOCK  # This cannot fit, so it ends the block.
