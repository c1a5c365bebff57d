def batches(rows):
    return rows.batch(8).prefetch(1)
