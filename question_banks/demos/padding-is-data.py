"""Keep the padding out of the result.

A padded batch does not record where its rows ended. The filler survives
unbatch, and is averaged like any token, so a sentence's score depends
on its neighbours. Lengths that were stored before padding mend that.
"""

import tensorflow as tf

NEIGHBOUR = 6  # knob: tokens in the other sentence (1 to 12)

SENTENCE = [2, 0, 1]  # Here 0 is a real word.
EMBEDDINGS = tf.constant([9.0, 1.0, 2.0])


def main():
    table = tf.ragged.constant([SENTENCE, [1] * NEIGHBOUR])
    rows = tf.data.Dataset.from_tensor_slices(table)
    rows = rows.map(lambda ids: (ids, tf.size(ids)))

    print("The sentence:", SENTENCE)
    for method in (rows.padded_batch, rows.ragged_batch):
        ids, _ = next(iter(method(2).unbatch()))
        print(f"  {method.__name__}, unbatch:", ids.numpy().tolist())

    alone = scores(*next(iter(rows.padded_batch(1))))
    paired = scores(*next(iter(rows.padded_batch(2))))
    print(f"\n{'Its mean embedding':30}alone  in a batch")
    for title in alone:
        first, second = float(alone[title][0]), float(paired[title][0])
        print(f"  {title:28}{first:5.2f}{second:12.2f}")


def scores(ids, lengths):
    values = tf.gather(EMBEDDINGS, ids)
    real = tf.sequence_mask(lengths, tf.shape(ids)[1], tf.float32)
    not_zero = tf.cast(tf.not_equal(ids, 0), tf.float32)
    return {
        "reduce_mean": tf.reduce_mean(values, axis=1),
        "padding zeroed, reduce_mean": tf.reduce_mean(values * real, 1),
        "masked by ids != 0": masked_mean(values, not_zero),
        "masked by length": masked_mean(values, real),
    }


def masked_mean(values, mask):
    return tf.reduce_sum(values * mask, 1) / tf.reduce_sum(mask, 1)


SOURCES = [
    "reference_impl.kernels.batching:padded_stack",
    "reference_impl.api.gathering:sequence_mask",
]

if __name__ == "__main__":
    main()
