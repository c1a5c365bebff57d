format: 1
order: 120
kind: fix
difficulty: medium
minutes: 10
topic: records
demo: parse-single-example
hints:
  - >
    There are two faults. `FixedLenFeature([3], ...)` means exactly three
    values, and a feature without a default is required.
  - >
    A default stands in for a missing feature, but does not pad a short one. A
    list of any length needs another kind of feature.
  - >
    Use `tf.io.FixedLenSequenceFeature([], tf.int64, allow_missing=True)` for
    the tokens, and `default_value=1.0` for the weight. Leave the label alone.
explanation: |
  A record carries no schema, so the reader's spec is a claim about the writer,
  and it is tested one record at a time, perhaps hours into training.

  For a list of any length, `FixedLenSequenceFeature` gives a dense tensor and
  `VarLenFeature` a sparse one. `RaggedFeature` gives a dense one for a single
  record, and a ragged one for a batch. Give a default only where absence has a
  meaning: a default label would turn bad data into silently wrong training.
