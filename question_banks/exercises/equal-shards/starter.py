"""Give every worker the same number of rows.

Rows are dealt out in turn: row `i` goes to shard `i % shards`. Yield
the rows of shard `index`, so that all shards are equally long.

If the last round of dealing is incomplete, drop it. With `pad`,
complete it instead, by starting over from the first row.

`rows` can be read only once, has no length, and may be endless. Use
plain Python.
"""


def shard(rows, shards, index, pad=False):
    raise NotImplementedError
