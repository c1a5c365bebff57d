# Fails: too few rows, padded
from itertools import islice


def shard(rows, shards, index, pad=False):
    start = None
    while dealt := list(islice(rows, shards)):
        start = start or dealt
        if pad or len(dealt) == shards:
            yield (dealt + start)[index]
