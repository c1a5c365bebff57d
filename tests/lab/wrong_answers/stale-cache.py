# Fails: a new version takes effect
def prepare(load, version, scale, folder):
    return load(version).cache(f"{folder}/cache").map(lambda row: row * scale)
