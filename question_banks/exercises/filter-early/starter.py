"""Do less work for the same result.

`examples` is a dataset of `(image, label)`, and `of_class` picks one
class out of twelve. `decode` is slow (simulated: 5 ms), and takes one
call at a time, so threads will not help.

Make it at least 3 times as fast, with the same batches in the same
order.
"""


def of_class(examples, decode, wanted):
    return (
        examples.map(lambda image, label: (decode(image), label))
        .filter(lambda image, label: label == wanted)
        .batch(2)
    )
