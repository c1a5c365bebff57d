# Fails: each epoch has a new order
def split(rows, size, held_out):
    rows = rows.shuffle(size, seed=1, reshuffle_each_iteration=False)
    return rows.skip(held_out), rows.take(held_out)
