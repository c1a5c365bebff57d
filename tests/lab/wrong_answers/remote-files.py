# Fails: speed
def batches(files, read, decode):
    rows = files.interleave(read, cycle_length=8, num_parallel_calls=8)
    return rows.map(decode).batch(4).prefetch(1)
