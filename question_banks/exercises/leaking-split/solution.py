def split(rows, size, held_out):
    rows = rows.shuffle(size, seed=1, reshuffle_each_iteration=False)
    train = rows.skip(held_out).shuffle(size)
    validation = rows.take(held_out)
    return train, validation
