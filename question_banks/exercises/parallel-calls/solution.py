def images(ids, fetch):
    return ids.map(fetch, num_parallel_calls=8).batch(4)
