"""List the files that match a pattern.

list_files takes glob patterns and shuffles by default. For a literal
list of names, in your own order, use from_tensor_slices.
"""

import contextlib
import os
import tempfile

import tensorflow as tf

Dataset = tf.data.Dataset


def main():
    for name in [*(f"{c}.tfr" for c in "abcdefghijkl"), "z[1].tfr"]:
        open(name, "w").close()

    print("A folder holds a.tfr to l.tfr, and z[1].tfr.")
    in_order = Dataset.list_files("[a-d].*", shuffle=False)
    print('"[a-d].*" matches: ', *names(in_order))
    matches = Dataset.list_files("*.tfr")
    shuffled = names(matches) != names(matches)
    print("By default, each pass has a new order:", shuffled)

    wanted = ["c.tfr", "a.tfr", "typo.tfr", "z[1].tfr"]
    print("\nAsked for:         ", *wanted)
    listed = Dataset.list_files(wanted, shuffle=False)
    print("list_files:        ", *names(listed))
    literal = Dataset.from_tensor_slices(wanted)
    print("from_tensor_slices:", *names(literal))
    print("\nlist_files sorted them, dropped the typo, and read [1] as")
    print("a pattern.")


def names(dataset):
    return [os.path.basename(p.numpy().decode()) for p in dataset]


SOURCES = ["reference_impl.pipeline.list_files:list_files"]

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as tmp, contextlib.chdir(tmp):
        main()
