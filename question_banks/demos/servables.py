"""Swap a servable's version under requests.

This models the idea of TensorFlow Serving's manager, and runs none
of its code. The threads are real, and are paced so that the swap
catches each of them halfway through a request.
"""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import tensorflow as tf
from reference_impl.models.serving import Manager

THREADS = 4  # knob: threads that send requests (1 to 32)
REQUESTS = 25  # knob: requests by a thread in each phase (1 to 200)

ANSWERS = {11: "version 1", 22: "version 2"}


def main():
    print("A model of the idea, not TensorFlow Serving itself.")
    print("\nLoad version 2 beside version 1, then switch:")
    serve(lambda manager, load: manager.publish(load))
    print("\nOverwrite the weights of version 1 in place:")
    serve(overwrite)


def weights(version):
    scale = tf.constant(10 * version)
    return {"scale": scale, "bias": tf.constant(version)}


def overwrite(manager, load):
    with manager.handle() as servable:
        servable.update(load())


def request(manager, halfway=lambda: None):
    with manager.handle() as servable:
        scaled = servable["scale"] * 1
        halfway()
        answer = int(scaled + servable["bias"])
    return ANSWERS.get(answer, "a mix of both")


def serve(update):
    manager = Manager(weights(1))
    everyone = threading.Barrier(THREADS + 1, timeout=20)

    def wait_for_the_swap():
        everyone.wait()
        everyone.wait()

    def client():
        loading = [request(manager) for _ in range(REQUESTS)]
        during = [request(manager, wait_for_the_swap)]
        after = [request(manager) for _ in range(REQUESTS)]
        return loading, during, after

    def slow_load():
        everyone.wait()
        return weights(2)

    with ThreadPoolExecutor(THREADS) as pool:
        clients = [pool.submit(client) for _ in range(THREADS)]
        update(manager, slow_load)
        at_the_swap = list(manager.loaded)
        everyone.wait()
    report([client.result() for client in clients])
    at_the_end = list(manager.loaded)
    if at_the_swap != at_the_end:
        print(f"  versions in memory: {at_the_swap}, then {at_the_end}")


def report(results):
    phases = ["while 2 loads", "across the swap", "afterwards"]
    dropped = THREADS * (2 * REQUESTS + 1)
    for i, phase in enumerate(phases):
        answers = Counter(a for result in results for a in result[i])
        dropped -= answers.total()
        for source, count in sorted(answers.items()):
            print(f"  {phase:16}{count:5} answered by {source}")
    print(f"  {'in all':16}{dropped:5} dropped")


SOURCES = ["reference_impl.models.serving:Manager"]

if __name__ == "__main__":
    main()
