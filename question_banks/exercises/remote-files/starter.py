"""Find both bottlenecks.

`read(file)` gives a dataset of a remote file's rows, and `decode`
sends a row to a service. Both mostly wait (simulated: 8 ms a row
each), and both can take many requests at once.

Make `batches` at least 2.5 times as fast, with the same batches in the
same order.
"""


def batches(files, read, decode):
    rows = files.interleave(read, cycle_length=8)
    return rows.map(decode).batch(4).prefetch(1)
