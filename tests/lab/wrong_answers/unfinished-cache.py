# Fails: speed
def sample(rows, decode, count, epochs):
    return rows.take(count).map(decode).repeat(epochs).cache()
