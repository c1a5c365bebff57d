"""The ways to run `f` on `x`, each telling an op less of the shape, and the dtypes to try."""

WAYS = {
    "eager": "f(x)",
    "known shape": "Dataset.from_tensors(x).map(f)",
    "unknown length": "Dataset.from_tensor_slices(x).batch(99).map(f)",
    "unknown rank": """Dataset.from_tensors(x).map(
        lambda v: f(tf.numpy_function(lambda a: a, [v], v.dtype)))""",
}
DTYPES = "bool int8 int32 int64 uint8 uint32 float16 float32 float64 complex64 string"
