from collections import deque
from concurrent.futures import ThreadPoolExecutor


def parallel_map(function, elements, calls):
    with ThreadPoolExecutor(calls) as pool:
        started = deque()
        for element in elements:
            started.append(pool.submit(function, element))
            if len(started) == calls:
                yield started.popleft().result()
        while started:
            yield started.popleft().result()
