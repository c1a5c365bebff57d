# Fails: the input is left alone
from itertools import islice


def padded_batch(rows, size, pad=0):
    rows = iter(rows)
    while batch := list(islice(rows, size)):
        width = max(map(len, batch))
        for row in batch:
            row += [pad] * (width - len(row))
        yield batch
