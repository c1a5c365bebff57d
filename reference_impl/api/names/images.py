"""The names of image ops, windowed ops and quantisation."""

from reference_impl.api.names.area import Area

AREA = Area(
    "Images, convolution and quantisation",
    {
        "tf": {"api.images": "pad"},
        "tf.image": {"api.images": "extract_patches"},
        "tf.nn": {"api.images": "max_pool max_pool2d"},
    },
)
