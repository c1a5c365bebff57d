# Fails: a free thread takes the next element
from concurrent.futures import ThreadPoolExecutor
from itertools import islice


def parallel_map(function, elements, calls):
    elements = iter(elements)
    with ThreadPoolExecutor(calls) as pool:
        while group := list(islice(elements, calls)):
            yield from pool.map(function, group)
