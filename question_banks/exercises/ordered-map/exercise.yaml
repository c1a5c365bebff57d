format: 1
order: 220
kind: implement
difficulty: hard
minutes: 20
topic: concurrency
demo: parallel-map
hints:
  - >
    Calls may finish in any order, if you collect their results in the order in
    which they started. `Executor.map` does that, but by default it reads the
    whole input first.
  - >
    Keep a `deque` of futures from a `ThreadPoolExecutor`. Add on the right,
    and wait on the left.
  - >
    For each element, append `pool.submit(function, element)`. Once the deque
    holds `calls` futures, yield `popleft().result()`, which also raises a
    call's error. After the loop, drain the deque in the same way.
explanation: |
  The queue of futures does three jobs: it keeps the order, bounds the memory,
  and carries each error to its place. TensorFlow's parallel map keeps the same
  kind of queue.

  Order has a price. While the oldest call is slow, the finished ones wait
  behind it and their threads stand idle. `deterministic=False` hands over
  whichever result is ready first.
