"""Run the real tf.data service.

A dispatcher and two workers serve one pipeline over gRPC, on
loopback. The sharding policy decides how often each row arrives.
"""

import ctypes
import multiprocessing
import socket
import struct
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import tensorflow as tf

NEEDS_TENSORFLOW = "It starts TensorFlow's own servers."

WORKERS = 2  # knob: workers that run the pipeline (1 to 4)
ROWS = 12  # knob: rows in the dataset (1 to 1000)
OPEN_PORTS = False  # knob: listen on this machine's network too

NO_PRIVATE_NETWORK = """\
TensorFlow's servers listen on every interface, with no password, and
this system cannot give them a network of their own. On a network that
you trust, set OPEN_PORTS to True."""


def serve():
    service = tf.data.experimental.service
    dispatcher = service.DispatchServer()
    address = dispatcher.target.replace("grpc://localhost", "127.0.0.1")
    config = service.WorkerConfig(address, "127.0.0.1:%port%")
    workers = [service.WorkerServer(config) for _ in range(WORKERS)]

    def rows(policy, job_name=None):
        remote = service.distribute(
            policy, address, job_name, data_transfer_protocol="grpc"
        )
        return tf.data.Dataset.range(ROWS).apply(remote)

    interfaces = ", ".join(name for _, name in socket.if_nameindex())
    lines = [f"A dispatcher and {len(workers)} workers, on loopback"]
    lines.append(f"Their network's interfaces: {interfaces}")
    policies = service.ShardingPolicy
    for policy in (policies.OFF, policies.DYNAMIC):
        lines.append(f"\nShardingPolicy.{policy.name}")
        lines.append(tally("one trainer", rows(policy)))
        apart = rows(policy), rows(policy)
        lines.append(tally("two trainers", *apart))
        shared = rows(policy, policy.name), rows(policy, policy.name)
        lines.append(tally("two, with one job_name", *shared))
    return "\n".join(lines)


def tally(label, *trainers):
    seen = Counter(int(row) for rows in trainers for row in rows)
    times = " or ".join(map(str, sorted(set(seen.values()))))
    return f"  {label:24}{seen.total():5} rows, each {times}x"


def serve_privately():
    """In a Linux network namespace, whose only interface is lo."""
    import fcntl

    new_user, new_network = 0x10000000, 0x40000000
    if ctypes.CDLL(None).unshare(new_user | new_network):
        return None
    set_flags, lo_is_up = 0x8914, struct.pack("16sH22x", b"lo", 1)
    with socket.socket() as control:
        try:
            fcntl.ioctl(control, set_flags, lo_is_up)
        except PermissionError:
            return None
    return serve()


def main():
    report = None
    if OPEN_PORTS:
        report = serve()
    elif sys.platform == "linux":
        # Only a process with one thread can change its namespace.
        fork = multiprocessing.get_context("fork")
        with ProcessPoolExecutor(1, fork) as pool:
            report = pool.submit(serve_privately).result()
    if report is None:
        print(NO_PRIVATE_NETWORK, file=sys.stderr)
        sys.exit(77)
    print(report)


if __name__ == "__main__":
    main()
