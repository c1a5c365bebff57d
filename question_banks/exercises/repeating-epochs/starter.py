"""Make each epoch differ, and keep the cache.

Since a cache was added, every epoch has had the very same batches.

Fix `batches`, so that each pass over it deals the `size` rows into
new batches of 4; the last may have fewer. `decode` is slow, so it must
still run only once for each row, however many epochs there are.
"""


def batches(rows, decode, size):
    return rows.map(decode).shuffle(size).batch(4).cache()
