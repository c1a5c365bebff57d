# Fails: a full batch
def of_class(examples, decode, wanted):
    return examples.filter(lambda image, label: label == wanted).batch(2)
