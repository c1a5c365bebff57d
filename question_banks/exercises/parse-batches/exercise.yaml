format: 1
order: 180
kind: speed
difficulty: medium
minutes: 8
topic: records
demo: batch-size
hints:
  - >
    Each record is tiny. Is the time going on the work, or on starting it
    thousands of times?
  - >
    Batch the serialized records first, and parse a whole batch in one call.
    Then check that each later op still does the right thing with one more
    axis.
  - >
    Use `records.batch(size).map(parse)` with `tf.io.parse_example`, and give
    `reduce_max` the arguments `axis=-1, keepdims=True`.
explanation: |
  Every call of a mapped function has a fixed cost, and for a small record that
  cost is most of the time. Batching first pays it once for hundreds of records.

  The trap is that the function now sees one more axis. Elementwise ops do not
  care, but a reduction without an `axis` quietly mixes the records of a batch.
  Counting axes from the end works for one record and for many.
