format: 1
order: 50
kind: fix
difficulty: easy
minutes: 8
topic: shuffling
demo: leaky-split
hints:
  - >
    `take` and `skip` each start their own pass over the shuffled dataset. Do
    the two passes see the same order?
  - >
    A shuffle deals again for every pass, seed or no seed. The shuffle that
    decides the split must not. The training part then needs one that does.
  - >
    Give the first shuffle `reshuffle_each_iteration=False`, and add
    `.shuffle(size)` after `skip(held_out)`.
explanation: |
  A dataset is a recipe, and each iteration cooks it again. `take` and `skip`
  therefore cut two different orders, and over a few epochs the model trains on
  every validation row. A seed fixes the sequence of orders, not the order.

  Freeze the shuffle that decides the split, and shuffle the training part
  again after it. On real data, split by file or by a hash of a stable key, so
  that the split also survives new rows.
