# Fails: the order is kept
def images(ids, fetch):
    return ids.map(fetch, num_parallel_calls=8, deterministic=False).batch(4)
