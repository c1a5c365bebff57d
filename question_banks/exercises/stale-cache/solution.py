def prepare(load, version, scale, folder):
    rows = load(version).cache(f"{folder}/cache-{version}")
    return rows.map(lambda row: row * scale)
