"""Slide a window over a stream.

Write `Dataset.window` in plain Python, yielding each window as a
list. A window starts at elements 0, `shift`, `2 * shift` and so on,
and holds up to `size` elements. With `drop_remainder`, leave out the
windows that the end of the input cuts short.

`elements` is any iterable, and may be endless.
"""


def windows(elements, size, shift, drop_remainder=False):
    raise NotImplementedError
