"""Stop a cache from going stale.

Each run of a training script is a new process, which calls `prepare`
with the same `folder`. You change `scale`, or move to a new `version`
of the data, and the results stay exactly as they were.

Fix it. `load(version)` is a slow download, so a run with settings
that were used before must still read from `folder`, not from `load`.
"""


def prepare(load, version, scale, folder):
    rows = load(version).map(lambda row: row * scale)
    return rows.cache(f"{folder}/cache")
