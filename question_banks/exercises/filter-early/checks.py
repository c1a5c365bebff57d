import tensorflow as tf
from quizapp.lab.child.grading.cases import Case
from quizapp.lab.child.grading.probes import Step, as_written, enough

NEEDS = ["of_class"]
SPEEDUP = 3
IMAGES = enough(48)
WORKLOAD = f"{IMAGES} images, 1 in 12 wanted, at a simulated 5 ms each"


def picking(labels, wanted, decode):
    images = tf.range(len(labels), dtype=tf.int64)
    examples = tf.data.Dataset.from_tensor_slices((images, labels))
    return lambda work: as_written(
        work.of_class(examples, decode, wanted)
    )


def workload(seed):
    labels = [(5 * n + seed) % 12 for n in range(IMAGES)]
    return picking(labels, 3, Step(seed, lambda _: 0.005, alone=True))


def cases():
    labels, decoded = [3, 1, 3, 0, 1, 3], Step().result
    for name, wanted, expected in [
        ("a full batch", 1, [([decoded(1), decoded(4)], [1, 1])]),
        ("a short batch", 0, [([decoded(3)], [0])]),
        ("no image of the class", 7, []),
    ]:
        given = f"of_class(images labelled {labels}, decode, {wanted})"
        yield Case(
            name, given, expected, picking(labels, wanted, Step())
        )
