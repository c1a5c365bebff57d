import queue
import threading


def prefetch(elements, size):
    elements, ready = iter(elements), queue.SimpleQueue()
    room, closed = threading.Semaphore(size), threading.Event()

    def produce():
        try:
            while room.acquire() and not closed.is_set():
                ready.put((next(elements), None))
        except Exception as error:  # StopIteration too.
            ready.put((None, error))

    threading.Thread(target=produce, daemon=True).start()
    try:
        while True:
            element, error = ready.get()
            if isinstance(error, StopIteration):
                return
            if error is not None:
                raise error
            room.release()
            yield element
    finally:
        closed.set()
        room.release()  # The producer may be waiting for room.
