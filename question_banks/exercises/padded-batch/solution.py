from itertools import islice


def padded_batch(rows, size, pad=0):
    rows = iter(rows)
    while batch := list(islice(rows, size)):
        width = max(map(len, batch))
        yield [row + [pad] * (width - len(row)) for row in batch]
