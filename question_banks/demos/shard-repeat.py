"""Repeat before and after sharding.

shard counts positions in the stream that it is given, and knows
nothing of epochs. After repeat, the count runs on from one pass into
the next, so rows change hands unless they divide exactly.
"""

import tensorflow as tf

ROWS = 5  # knob: rows in one pass (4 to 12)
WORKERS = 2  # knob: workers that share them (2 to 4)

rows = tf.data.Dataset.range(ROWS)


def main():
    print(f"{ROWS} rows, {WORKERS} workers.")
    print("\nshard, then repeat")
    show(lambda worker: rows.shard(WORKERS, worker).repeat())
    print("\nrepeat, then shard")
    show(lambda worker: rows.repeat().shard(WORKERS, worker))


def show(pipeline):
    everyone = []
    for worker in range(WORKERS):
        seen = [int(row) for row in pipeline(worker).take(ROWS)]
        print(f"  worker {worker} begins", seen)
        everyone += seen
    visits = [everyone.count(row) for row in range(ROWS)]
    print("  visits to each row so far:", visits)


SOURCES = ["reference_impl.pipeline.shard:Shard"]

if __name__ == "__main__":
    main()
