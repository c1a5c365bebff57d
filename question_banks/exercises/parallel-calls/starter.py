"""Stop fetching one image at a time.

`fetch(id)` gets an image from a server, and spends nearly all of its
time waiting (simulated: 10 ms). The server can take many requests at
once.

Make `images` at least 2 times as fast, with the same batches in the
same order.
"""


def images(ids, fetch):
    return ids.map(fetch).batch(4)
