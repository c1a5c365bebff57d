"""Choose a policy for the tf.data service.

OFF gives a copy of the data for each service worker. DYNAMIC gives
each row at most once. Trainers divide a pass among them only if they
name the same job. This is a model, and starts no server.
"""

from collections import Counter
from itertools import islice, zip_longest

from reference_impl.models.data_service import Service

WORKERS = 3  # knob: workers in the service (1 to 8)
FILES = 10  # knob: files of 100 rows (8 to 50)

files = [range(100 * i, 100 * (i + 1)) for i in range(FILES)]
ROWS = sum(map(len, files))


def main():
    service = Service(files, WORKERS)
    print("A model of the tf.data service, not the service itself.")
    print(f"{ROWS} rows in {FILES} files, {WORKERS} service workers.")

    print(f"\n{'One trainer':32}received  repeats  missing")
    for policy in ("OFF", "DYNAMIC"):
        report(policy, list(service.job(policy)))
    for policy in ("OFF", "DYNAMIC"):
        job = service.job(policy)
        before = list(islice(job, 30 * WORKERS))
        job.restart(0)
        report(f"{policy}, a worker restarts", [*before, *job])

    print("\nTwo trainers together, DYNAMIC")
    for name in (None, "train"):
        jobs = [service.job("DYNAMIC", name) for _ in range(2)]
        steps = zip_longest(*jobs)
        rows = [r for step in steps for r in step if r is not None]
        report(f"job_name={name!r}", rows)

    print("\nA later run")
    report("job_name='train' again", service.job("DYNAMIC", "train"))


def report(label, rows):
    seen = Counter(rows)
    repeats, missing = seen.total() - len(seen), ROWS - len(seen)
    print(f"  {label:30}{seen.total():8}{repeats:9}{missing:9}")


SOURCES = [
    "reference_impl.models.data_service:Job",
    "reference_impl.models.data_service:Service",
]

if __name__ == "__main__":
    main()
