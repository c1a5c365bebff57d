# Fails: speed
def batches(rows):
    return rows.prefetch(1).batch(8)
