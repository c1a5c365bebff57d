"""The names of arithmetic, shape, indexing and random ops."""

from reference_impl.api.names.area import Area

AREA = Area(
    "Ops on numbers",
    {
        "tf": {
            "api.creation": """constant fill zeros ones zeros_like ones_like
                range_""",
            "api.shapes": """shape size rank identity ensure_shape reshape
                transpose expand_dims squeeze stack concat stop_gradient""",
            "api.elementwise": "where",
            "api.indexing": "newaxis boolean_mask",
            "api.gathering": "gather one_hot",
            "api.pieces": "slice_ split unstack reverse tile",
            "api.functions": "clip_by_value",
        },
        "tf tf.dtypes": {"api.elementwise": "cast"},
        "tf tf.math": {
            "api.elementwise": """abs_ negative square sqrt exp floor add
                subtract multiply truediv divide pow_ minimum maximum equal
                not_equal less less_equal greater greater_equal logical_and
                logical_or logical_not sign""",
            "api.reductions": """reduce_min reduce_max reduce_sum
                reduce_mean reduce_prod reduce_all reduce_any""",
            "api.functions": "round_ sin cos",
            "api.sorting": "argmax argmin",
            "api.statistics": "cumsum",
        },
        "tf.math": {
            "api.elementwise": """floordiv floormod mod=floormod logical_xor
                log""",
            "api.functions": """ceil log1p rsqrt is_nan is_inf is_finite
                divide_no_nan squared_difference""",
        },
        "tf tf.math tf.nn": {"api.activations": "sigmoid tanh"},
        "tf.math tf.nn": {"api.activations": "softmax"},
        "tf.nn": {"api.activations": "relu bias_add"},
        "tf tf.linalg": {"api.reductions": "matmul"},
        "tf.random": {
            "api.random": "set_seed uniform normal shuffle",
            "api.stateless": "stateless_uniform stateless_normal split",
        },
        "tf.random.experimental": {
            "api.stateless": "stateless_split=split",
        },
    },
)
