format: 1
order: 100
kind: speed
difficulty: easy
minutes: 5
topic: datasets
hints:
  - >
    How many of the decoded images are ever used?
  - >
    The filter looks only at the label, which is known before decoding.
  - >
    Move `filter` before `map`, and leave `batch` last.
explanation: |
  The quickest work is the work not done. A filter that needs nothing from a map
  belongs before it; here that saves eleven decodes in twelve.

  The same goes for `take`, `skip` and `shard`: drop elements while they are
  still cheap. When the label is inside the record, parse that one feature,
  filter, and only then decode the image.
