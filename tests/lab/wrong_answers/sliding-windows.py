# Fails: gaps between windows
def windows(elements, size, shift, drop_remainder=False):
    window = []
    for element in elements:
        window.append(element)
        if len(window) == size:
            yield window
            window = window[shift:]
    while window and not drop_remainder:
        yield window
        window = window[shift:]
