format: 1
order: 230
kind: implement
difficulty: hard
minutes: 25
topic: concurrency
demo: prefetch-depth
hints:
  - >
    One thread produces and the generator consumes. Three things must cross
    between them: elements, the end, and an error.
  - >
    Send tagged pairs through a `queue.Queue`, so that `None` can be an
    element. For stopping, `try ... finally` round the consumer's loop runs on
    `close()`. The producer may be blocked just then, so wake it.
  - >
    Use an unbounded queue and `room = Semaphore(size)`. The producer calls
    `room.acquire()`, leaves if a `closed` event is set, and otherwise puts
    `next(elements)`. The consumer releases once for each element that it
    takes. In `finally`, set `closed` and release once more.
explanation: |
  The producer reserves a slot before it makes an element, so no more than
  `size` exist at a time. With `Queue(size)` alone it would hold one more while
  it waits to put it.

  The end and an error go through the same queue as the elements, so they
  arrive in order. The last part is the easiest to forget: a consumer
  that leaves early strands the thread, and all that it has buffered.
