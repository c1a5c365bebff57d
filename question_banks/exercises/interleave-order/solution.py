from itertools import islice


def interleave(sources, cycle_length, block_length=1):
    sources, places = map(iter, sources), [None] * cycle_length
    busy = True
    while busy:
        busy = False
        for place in range(cycle_length):
            if places[place] is None:
                places[place] = next(sources, None)
            if places[place] is None:
                continue
            busy, taken = True, 0
            for element in islice(places[place], block_length):
                taken += 1
                yield element
            if taken < block_length:
                places[place] = None
