from itertools import islice


def windows(elements, size, shift, drop_remainder=False):
    elements, window = iter(elements), []
    while True:
        window += islice(elements, size - len(window))
        if not window or (drop_remainder and len(window) < size):
            return
        yield list(window)
        del window[:shift]
        for _ in islice(elements, max(shift - size, 0)):
            pass  # These fall between two windows.
