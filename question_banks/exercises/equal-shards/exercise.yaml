format: 1
order: 170
kind: implement
difficulty: medium
minutes: 15
topic: sharding
demo: shard
hints:
  - >
    Think of dealing cards, one round at a time. When do you know that a round
    is complete?
  - >
    Read `shards` rows at once, and yield the one at `index`. Only the last
    round can be short. To pad it you need the first round, so keep that.
  - >
    For a short round, stop unless `pad`; otherwise extend it with
    `islice(cycle(first_round), shards - len(dealt))`. `cycle` covers the case
    of fewer rows than shards.
explanation: |
  `Dataset.shard` gives the first shards one row more when the count does not
  divide. In synchronous training, the workers with the extra step then wait
  for ever for the others.

  Dropping loses fewer than `shards` rows an epoch, and padding repeats as
  many, which is fine for training but biases an evaluation. In `tf.data`, the
  first is `batch(shards, drop_remainder=True).map(lambda rows: rows[index])`.
