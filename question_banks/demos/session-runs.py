"""Fetch from a reader, run by run.

Each Session.run executes afresh the ops that its fetches need, so each
one that needs the reader takes a record. An empty queue makes a read
wait, until the queue is given more work or is closed.
"""

from concurrent.futures import ThreadPoolExecutor, wait

import tensorflow as tf

PAIRS = 3  # knob: keys and values to fetch (1 to 6)

v1 = tf.compat.v1


def new_reader(session, work):
    """IdentityReader gives each piece of work as key and as value."""
    queue = v1.FIFOQueue(len(work), tf.string)
    session.run(queue.enqueue_many([work]))
    return queue, *v1.IdentityReader().read(queue)


def text(pair):
    return b"=".join(pair).decode()


def pairs(session):
    work = list("abcdefghijkl")
    _, key, value = new_reader(session, work)
    found = [session.run([key, value]) for _ in range(PAIRS)]
    print("  in one run ", *map(text, found))
    _, key, value = new_reader(session, work)
    found = [(key.eval(), value.eval()) for _ in range(PAIRS)]
    print("  in two runs", *map(text, found))


def past_the_end(session, pool):
    queue, key, value = new_reader(session, ["a"])
    print("  the only record:", text(session.run([key, value])))
    actions = {"enqueue b": queue.enqueue("b"), "close": queue.close()}
    for label, action in actions.items():
        read = pool.submit(session.run, [key, value])
        waiting = wait([read], timeout=0.2).not_done
        print("  the next read", "waits" if waiting else "has ended")
        session.run(action)
        try:
            result = text(read.result())
        except tf.errors.OutOfRangeError as error:
            result = type(error).__name__
        print(f"    {label}, and it ends with {result}")


def main():
    with tf.Graph().as_default(), v1.Session() as session:
        print("Each record's key equals its value. Fetch both:")
        pairs(session)
        print("\nRead past the end of a queue that is still open:")
        with ThreadPoolExecutor(1) as pool:
            past_the_end(session, pool)


SOURCES = [
    "reference_impl.api.v1.session:Session.run",
    "reference_impl.pipeline.work_queue:WorkQueue.take",
]

if __name__ == "__main__":
    main()
