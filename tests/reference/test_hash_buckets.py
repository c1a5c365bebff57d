"""Strings fall into TensorFlow's own buckets."""

import random

import pytest
from oracle import assert_same, programs


@pytest.mark.parametrize("seed", range(3))
def test_random_bytes_of_every_length(tensorflow, seed):
    rng = random.Random(seed)
    texts = [rng.randbytes(length) for length in [*range(270), 1024, 4099]]
    key = [rng.randrange(-(2**63), 2**63) for _ in range(2)]
    program = """
        s = tf.strings
        s.to_hash_bucket_fast(x, n), s.to_hash_bucket(x, n), s.to_hash_bucket_strong(x, n, key)
    """
    assert_same(tensorflow, program, x=texts, key=key, n=rng.randrange(1, 2 ** (63 - 25 * seed)))


@programs("""
    fast("é", 10), fast([["a"], [""]], np.int64(7)), fast(c([], tf.string), 2)
    fast(tf.ragged.constant([["a", "b"], []]), 5)
    Dataset.from_tensor_slices(["a", "b", "c"]).batch(2).map(lambda x: fast(x, 100))
    fast(["a"], 0)  # raises InvalidArgumentError
    tf.function(lambda: fast(["a"], 0))()  # raises ValueError
    fast(c([1]), 3)  # raises InvalidArgumentError
    tf.strings.to_hash_bucket_strong(["a"], 3, [1])  # raises InvalidArgumentError
    t = table(["a", "b"], 5); t[c([["b", "x"], ["yy", "a"]])], t.size(), t.key_dtype
    t = table(["a", "b"], 5); Dataset.from_tensor_slices(list("abcd")).map(t.lookup)
    t = table(["a", "b"], 9); t[tf.ragged.constant([["q"], []])], t[tf.sparse.from_dense(["z"])]
    table(np.int64([7, 8]), 50)[c([8, -3, 1234], tf.int64)]
    table(np.int64([7, 8]), 50, tf.int32)[c([8, 9])]
    t = tf.lookup.StaticVocabularyTable(None, 9); t[c(["a", "b"])], t.size()
    table(["a", "b"], 0)  # raises ValueError
    table([1, 2], 1)  # raises TypeError
    table(["a", "b"], 1)[c([1])]  # raises TypeError
    table(["a", "b"], 1)[["a"]]  # raises AttributeError
    fast(["a"], 1e3)
""")
def test_buckets_and_tables(tensorflow, program):
    start = """
fast = tf.strings.to_hash_bucket_fast
def table(keys, *rest):
    entries = tf.lookup.KeyValueTensorInitializer(keys, c([0, 1], tf.int64))
    return tf.lookup.StaticVocabularyTable(entries, *rest)
"""
    assert_same(tensorflow, start + program)
