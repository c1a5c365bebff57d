def mixed(files, read):
    rows = files.shuffle(8).interleave(read, cycle_length=8)
    return rows.shuffle(64)
