format: 1
order: 30
kind: implement
difficulty: easy
minutes: 8
topic: batching
hints:
  - >
    Do it in two steps: gather a batch, then pad it. How wide does this one
    batch need to be?
  - >
    Turn `rows` into an iterator once, and take `size` rows at a time with
    `itertools.islice` until it gives none.
  - >
    `while batch := list(islice(rows, size))`: let `width` be
    `max(map(len, batch))`, and yield each row as
    `row + [pad] * (width - len(row))`.
explanation: |
  `Dataset.padded_batch` pads to the longest row of each batch, not of the
  dataset, so it needs only one batch in memory and batches differ in width.

  One long row makes its whole batch wide. `bucket_by_sequence_length` wastes
  less by batching rows of like length together. Pass `padded_shapes` when the
  model needs one fixed shape.
