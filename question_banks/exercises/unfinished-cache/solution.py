def sample(rows, decode, count, epochs):
    return rows.take(count).map(decode).cache().repeat(epochs)
