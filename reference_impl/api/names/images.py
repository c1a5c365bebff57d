"""The names of image ops, windowed ops and quantisation."""

from reference_impl.api.names.area import Area

AREA = Area(
    "Images, convolution and quantisation",
    {
        "tf": {"api.padding": "pad"},
        "tf.image": {"api.images.windows": "extract_patches"},
        "tf.nn": {
            "api.images.convolution": "conv2d erosion2d",
            "api.images.pooling": """max_pool max_pool2d avg_pool avg_pool2d
                pool""",
        },
        "tf.quantization": {"api.quantization": "quantize dequantize"},
        "tf.raw_ops": {
            "api.images.convolution": "Conv2D=raw_conv2d",
            "api.quantization": """QuantizeV2=raw_quantize
                Dequantize=raw_dequantize""",
        },
    },
)
