"""Share rows out among workers.

shard(n, i) keeps every n-th element, counting from i. Workers never
talk, so they get every row once only if all of them see the same
order. In the lab, p draws who gets which.
"""

import functools
import pathlib
import tempfile

import tensorflow as tf

WORKERS = 3  # knob: workers that share the data (2 to 6)
SEED = 1  # knob: picks the shuffled orders (0 to 1000)

FILES = {
    "a": [0, 1, 2, 3, 4],
    "b": [5, 6],
    "c": [7, 8, 9, 10],
    "d": [11, 12, 13],
    "e": [14, 15],
}
folder = tempfile.TemporaryDirectory()


def by_element(worker):
    return read(names()).shard(WORKERS, worker)


def by_file(worker):
    return read(names().shard(WORKERS, worker))


def own_seeds(worker):
    """The trap: each worker shards an order of its own."""
    rows = read(names()).shuffle(100, seed=SEED + worker)
    return rows.shard(WORKERS, worker)


def same_seed(worker):
    rows = read(names()).shuffle(100, seed=SEED)
    return rows.shard(WORKERS, worker)


def shard_first(worker):
    return by_element(worker).shuffle(100, seed=SEED + worker)


def main():
    every_row = [row for rows in FILES.values() for row in rows]
    print(f"{len(every_row)} rows in {len(FILES)} files.\n")
    print(f"{'':10}{'by element':26}by file")
    pairs = zip(shares(by_element), shares(by_file), strict=True)
    for worker, (elements, files) in enumerate(pairs):
        print(f"worker {worker}  {spaced(elements):26}{spaced(files)}")
    print("By element is even, but each worker reads every file.")

    print("\nIs every row read exactly once?")
    for title, pipeline in {
        "shuffle with a seed each, then shard": own_seeds,
        "shuffle with the same seed, then shard": same_seed,
        "shard, then shuffle with a seed each": shard_first,
    }.items():
        read_rows = [row for rows in shares(pipeline) for row in rows]
        print(f"  {title:40}{sorted(read_rows) == sorted(every_row)}")


@functools.cache
def names():
    for name, rows in FILES.items():
        lines = "".join(f"{row}\n" for row in rows)
        pathlib.Path(folder.name, name).write_text(lines)
    return tf.data.Dataset.list_files(f"{folder.name}/*", shuffle=False)


def read(files):
    return files.flat_map(tf.data.TextLineDataset)


def shares(pipeline):
    datasets = map(pipeline, range(WORKERS))
    return [[int(row.numpy()) for row in each] for each in datasets]


def spaced(rows):
    return " ".join(map(str, rows)) or "nothing"


def picture(pipeline):
    workers = shares(pipeline)
    return {"kind": "shards", "rows": FILES, "workers": workers}


PICTURES = {
    "by element": lambda: picture(by_element),
    "by file": lambda: picture(by_file),
    "shuffle, shard": lambda: picture(own_seeds),
    "shard, shuffle": lambda: picture(shard_first),
}
SOURCES = [
    "reference_impl.pipeline.shard:Shard",
    "reference_impl.pipeline.shuffle:Shuffle",
]

if __name__ == "__main__":
    main()
