format: 1
order: 90
kind: implement
difficulty: medium
minutes: 12
topic: batching
hints:
  - >
    Keep only the current window. What has to go before the next one, and what
    if `shift` is larger than `size`?
  - >
    Top the window up to `size`, yield a copy, and drop `shift` elements. If
    the window holds fewer than that, drop the rest from the input.
  - >
    Loop: `window += islice(elements, size - len(window))`. Stop if it is
    empty, or short with `drop_remainder`. After the yield, use up
    `islice(elements, max(shift - size, 0))` and `del window[:shift]`.
explanation: |
  A window starts at every `shift`-th element, so without `drop_remainder`
  there can be several short ones at the end, not just one. With `shift` equal
  to `size`, this is `batch`.

  `Dataset.window` yields datasets, not tensors. To get tensors, follow it with
  `flat_map(lambda window: window.batch(size))`.
