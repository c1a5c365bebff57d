format: 1
order: 150
kind: implement
difficulty: medium
minutes: 15
topic: ops
demo: min-pool
hints:
  - >
    Get `"VALID"` working first, with two loops and `.min()` of a slice. Then
    ask what value a padded cell could hold, and never win.
  - >
    For `"SAME"`, each axis needs `(outputs - 1) * stride + size - length`
    cells of padding, or none if that is negative. Pad, then pool as for
    `"VALID"`.
  - >
    Pad `total // 2` before and the rest after, with
    `np.pad(image, pads, constant_values=np.inf)`. Then
    `sliding_window_view(image, (size, size))[::stride, ::stride]` has every
    window; take `.min(axis=(2, 3))`.
explanation: |
  Padding must never win, so it is infinity here, where a convolution pads with
  zeros. An odd cell of padding goes after the image: that is why `"SAME"`
  differs from frameworks that pad both sides alike.

  TensorFlow has no min-pool. The usual answer is `-tf.nn.max_pool2d(-x, ...)`,
  which is how these checks get their expected values.
