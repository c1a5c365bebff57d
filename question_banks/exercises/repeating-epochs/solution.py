def batches(rows, decode, size):
    return rows.map(decode).cache().shuffle(size).batch(4)
