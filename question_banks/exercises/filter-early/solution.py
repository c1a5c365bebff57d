def of_class(examples, decode, wanted):
    return (
        examples.filter(lambda image, label: label == wanted)
        .map(lambda image, label: (decode(image), label))
        .batch(2)
    )
