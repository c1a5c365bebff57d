"""Make the workers share the files out.

Each of `workers` machines calls `files_for` with the same `files` and
its own `index`. In every epoch, each file should be read by exactly
one of them. The logs show some read twice, and some never.

Fix it. A worker must still get an equal share of the files, in a new
order each epoch.
"""


def files_for(files, workers, index):
    return files.shuffle(1000, seed=index).shard(workers, index)
