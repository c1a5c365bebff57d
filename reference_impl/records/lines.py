"""Lines of text: the bytes between one line feed and the next.

Nothing is decoded, so a byte order mark stays in the first line. Each of
TensorFlow's readers has its own way with a carriage return: tf.data's drops
every one, that of the TF1 queues drops only one that ends a line, and that
of CSV takes it for the end of a line.
"""

from collections.abc import Generator, Iterator

from reference_impl.records.streams import Stream

BLOCK = 64 * 1024


def read_lines(
    stream: Stream, keep_inner_returns: bool = False
) -> Generator[bytes, None, None]:
    """Yield each line, blank ones included, without its ending."""
    unfinished: list[bytes] = []
    while block := stream.read(BLOCK):
        if not keep_inner_returns:
            block = block.replace(b"\r", b"")
        *lines, rest = block.split(b"\n")
        if lines:
            lines[0] = b"".join([*unfinished, lines[0]])
            unfinished.clear()
        unfinished.append(rest)
        for line in lines:
            yield line.removesuffix(b"\r")
    if last := b"".join(unfinished).removesuffix(b"\r"):
        yield last


def lines_with_endings(stream: Stream) -> Iterator[bytes]:
    """Lines as CSV has them, each up to its LF, CR or CRLF."""
    last = b""  # The next block may go on with it, if only by a line feed.
    while block := stream.read(max(BLOCK, len(last))):
        *lines, last = (last + block).splitlines(keepends=True)
        yield from lines
    if last:
        yield last
