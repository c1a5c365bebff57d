format: 1
order: 210
kind: implement
difficulty: hard
minutes: 20
topic: reading
hints:
  - >
    Keep a list of `cycle_length` places, each an open iterator or empty, and
    go round it.
  - >
    On reaching an empty place, open the next source there. Take up to
    `block_length` elements. If the source ends first, empty the place and move
    on: do not refill it yet.
  - >
    Use `islice(places[i], block_length)` and count what it gives. Fewer than
    `block_length` means that the source has ended. Stop after a whole round in
    which no place held a source.
explanation: |
  A source's end is only found by asking it for one more element, and that
  costs it its turn. So a source whose length is a multiple of `block_length`
  holds its place for one more round, and its successor starts later than you
  might expect.

  With `num_parallel_calls`, TensorFlow reads the open sources ahead, but keeps
  exactly this order unless you pass `deterministic=False`. With
  `cycle_length=1` it is `flat_map`.
