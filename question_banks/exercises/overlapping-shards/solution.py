def files_for(files, workers, index):
    return files.shard(workers, index).shuffle(1000)
