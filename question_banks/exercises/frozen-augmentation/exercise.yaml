format: 1
order: 60
kind: fix
difficulty: easy
minutes: 6
topic: tracing
demo: frozen-augmentation
hints:
  - >
    Put a `print` in `brighten`. How many times does it run?
  - >
    `map` calls the function once, to record a graph. A number from Python or
    NumPy goes into that graph as a constant. Only TensorFlow's ops run again
    for each image.
  - >
    Inside `brighten`, use `tf.random.uniform([], -0.2, 0.2)`.
explanation: |
  `Dataset.map` traces its function once and replays the graph, so
  `random.uniform` ran once and its result became a constant. The same goes for
  `np.random`, `time.time()` and a counter.

  A `tf.random` op is part of the graph, and draws again for each element.
  `tf.numpy_function` works too, but holds Python's lock while it runs. For
  augmentation that can be reproduced, use the stateless ops with a seed for
  each element.
