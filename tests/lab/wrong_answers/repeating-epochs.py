# Fails: each epoch has new batches
def batches(rows, decode, size):
    return rows.map(decode).shuffle(size).batch(4).cache().shuffle(size)
