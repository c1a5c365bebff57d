# Fails: it fits in memory
def mixed(files, read):
    return files.flat_map(read).shuffle(800)
