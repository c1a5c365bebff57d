format: 1
order: 160
kind: fix
difficulty: medium
minutes: 8
topic: sharding
demo: shard
hints:
  - >
    `shard` keeps every `workers`-th element. That divides the files only if
    all workers agree on something. What?
  - >
    They must all see the same order, and here each shuffles in its own way
    first. Divide the files while the order is still the same everywhere.
  - >
    Swap the two stages: `files.shard(workers, index).shuffle(1000)`.
explanation: |
  `shard` picks by position, so it needs the same order on every worker. After
  a shuffle of its own, each worker in effect takes a random sample: some files
  are read twice and others never, with no error.

  Shard first, and shuffle after. Beware `list_files`, which shuffles unless
  you pass `shuffle=False`. A shuffle with one shared seed also works, and moves
  files between workers, but only while all of them are in the same epoch.
