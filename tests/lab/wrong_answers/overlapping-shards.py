# Fails: no file is read twice
def files_for(files, workers, index):
    return files.shuffle(1000).shard(workers, index)
