# Fails: a small buffer gives these orders
from itertools import islice


def shuffle(elements, size, rng):
    elements = iter(elements)
    while block := list(islice(elements, size)):
        rng.shuffle(block)
        yield from block
