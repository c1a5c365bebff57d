"""Lines of text: the bytes between one line feed and the next.

Nothing is decoded, so a byte order mark stays in the first line, and a
carriage return alone ends no line. TensorFlow has two line readers: the
one in tf.data drops every carriage return, and the one behind the TF1
queues drops only that which ends a line.
"""

from collections.abc import Generator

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
