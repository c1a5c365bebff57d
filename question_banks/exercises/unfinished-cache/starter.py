"""Make a cache earn its keep.

`sample` goes over the first `count` rows of a large dataset, `epochs`
times. It has a cache, yet the last epoch is as slow as the first.
`decode` is slow (simulated: 5 ms), and takes one call at a time, so
threads will not help.

Make it at least 3 times as fast, with the same rows in the same
order.
"""


def sample(rows, decode, count, epochs):
    return rows.map(decode).cache().take(count).repeat(epochs)
