format: 1
order: 190
kind: speed
difficulty: medium
minutes: 8
topic: caching
demo: cache
hints:
  - >
    There is a cache, yet every epoch decodes again. When does a cache count as
    complete?
  - >
    Only when its input has been read to the end. `take` stops before that, so
    the part that was cached is thrown away each time.
  - >
    Put `take(count)` before `cache()`, and keep `repeat` after it.
explanation: |
  A cache is kept only once a pass reaches the end of its input: otherwise it
  would replay part of a dataset as if it were the whole. With `take` after it,
  no pass ever does. TensorFlow logs a warning, and the output is still right,
  so this is easy to miss.

  A `break` in the loop, or `steps_per_epoch` with a new iterator for each
  epoch, has the same effect. Cut the dataset down before the cache.
