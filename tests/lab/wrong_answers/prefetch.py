# Fails: closing ends the thread
import queue
import threading


def prefetch(elements, size):
    ready = queue.Queue(size)

    def produce():
        try:
            for element in elements:
                ready.put(("element", element))
            ready.put(("end", None))
        except Exception as error:
            ready.put(("error", error))

    threading.Thread(target=produce).start()
    for kind, value in iter(ready.get, ("end", None)):
        if kind == "error":
            raise value
        yield value
