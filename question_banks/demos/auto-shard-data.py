"""See what sharding by DATA costs.

With no reader of files to find, AUTO falls back on DATA. Every worker
then does all the work, and all must make the same order. The rewrite
here is a model, on either back end.
"""

import contextlib
import pathlib
import tempfile

import tensorflow as tf
from reference_impl.models.auto_shard import Pipeline, auto_shard

WORKERS = 4  # knob: workers that share the files (2 to 8)

NAMES = [f"part-{i:02}" for i in range(48)]
Dataset = tf.data.Dataset
names = Dataset.from_tensor_slices(NAMES)
opened = []


def main():
    for name in NAMES:
        pathlib.Path(name).write_text(name)
    print("A model of auto-sharding.")
    print(f"{len(NAMES)} files of one row, {WORKERS} workers.")

    print(f"\n{'Under AUTO, worker 0':34}opens  keeps")
    cost("a reader, TextLineDataset", Pipeline(names, reader=read))
    cost("map(tf.io.read_file)", Pipeline(names, rest=read_whole))
    spec = tf.TensorSpec([], tf.string)
    generated = Dataset.from_generator(generate, output_signature=spec)
    cost("from_generator", Pipeline(generated))

    print("\nIs every row read exactly once?")
    for policy, seed in [
        ("FILE", None),
        ("DATA", None),
        ("DATA", 7),
        ("OFF", 7),
    ]:
        label = f"{policy}, shuffled with seed={seed}"
        print(f"  {label:32}{exactly_once(policy, seed)}")


def note(name):
    opened.append(name)
    return name


def noting(names):
    return names.map(lambda n: tf.numpy_function(note, [n], tf.string))


def read(names):
    return noting(names).flat_map(tf.data.TextLineDataset)


def read_whole(names):
    return noting(names).map(tf.io.read_file)


def generate():
    for name in NAMES:
        yield pathlib.Path(note(name)).read_text()


def cost(label, pipeline):
    share = auto_shard(pipeline, "AUTO", WORKERS, 0)
    opened.clear()
    kept = list(share)
    print(f"  {label:32}{len(opened):5}{len(kept):7}")


def exactly_once(policy, seed):
    pipeline = Pipeline(names, lambda ds: ds.shuffle(99, seed), read)
    rows = []
    for worker in range(WORKERS):
        share = auto_shard(pipeline, policy, WORKERS, worker)
        rows += [row.decode() for row in share.as_numpy_iterator()]
    return sorted(rows) == NAMES


SOURCES = [
    "reference_impl.models.auto_shard:auto_shard",
    "reference_impl.pipeline.shard:Shard",
]

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as tmp, contextlib.chdir(tmp):
        main()
