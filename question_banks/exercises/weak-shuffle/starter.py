"""Mix sorted data in little memory.

The loss jumps about, because most batches hold only a class or two.
There are 8 `files`, one for each class, and `read(file)` gives a
dataset of that file's 100 rows.

Fix `mixed`, so that a typical run of 32 rows has 6 classes or more,
and the rows are shuffled anew each epoch. Memory is short: read no
more than 200 rows before the first comes out.
"""


def mixed(files, read):
    return files.flat_map(read).shuffle(64)
