# Fails: a source that ends loses its turn
from collections import deque
from itertools import islice


def interleave(sources, cycle_length, block_length=1):
    sources = map(iter, sources)
    turns = deque(islice(sources, cycle_length))
    while turns:
        source = turns.popleft()
        block = list(islice(source, block_length))
        yield from block
        if len(block) == block_length:
            turns.append(source)
        else:
            turns.extendleft(islice(sources, 1))
