from itertools import cycle, islice


def shard(rows, shards, index, pad=False):
    rows = iter(rows)
    dealt = first_round = list(islice(rows, shards))
    while len(dealt) == shards:
        yield dealt[index]
        dealt = list(islice(rows, shards))
    if dealt and pad:
        padding = islice(cycle(first_round), shards - len(dealt))
        yield [*dealt, *padding][index]
