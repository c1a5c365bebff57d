format: 1
order: 80
kind: fix
difficulty: easy
minutes: 6
topic: caching
demo: cache
hints:
  - >
    After the first epoch, which of these stages still run?
  - >
    A cache replays what reached it, and nothing before it runs again. So what
    is slow and always the same goes before it, and what is random goes after.
  - >
    The order is `map(decode)`, `cache()`, `shuffle(size)`, `batch(4)`.
explanation: |
  A cache records its input's first pass, order and all. Anything random before
  it, whether a shuffle or an augmentation, happens once and is then frozen.

  Adding a shuffle after the batches is not enough: they come in a new order,
  but each row keeps the same companions. Cache the rows, shuffle them, and then
  batch.
