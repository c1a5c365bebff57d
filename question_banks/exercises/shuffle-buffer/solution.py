def shuffle(elements, size, rng):
    buffer = []

    def draw():
        index = rng.randrange(len(buffer))
        buffer[index], buffer[-1] = buffer[-1], buffer[index]
        return buffer.pop()

    for element in elements:
        buffer.append(element)
        if len(buffer) == size:
            yield draw()
    while buffer:
        yield draw()
