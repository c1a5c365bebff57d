"""The machine's own addresses, and listening on one."""

import errno
import os
import socket
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple

import psutil

from quizapp.bank.problems import quoted
from quizapp.workshop.poll import Refusal

LOOPBACK = "127.0.0.1"
WAITING_CONNECTIONS = 1024
OPEN_FILES = 4096


class Interface(NamedTuple):
    name: str
    address: str


def local_interfaces() -> list[Interface]:
    """Those that are up and that another device might reach."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    return [
        Interface(name, each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET and not ip_address(each.address).is_loopback
    ]


def address_of(wanted: str) -> str:
    """`wanted` is an interface's name or address, `loopback`, or `lan` if there is only one."""
    if wanted in ("loopback", "localhost", LOOPBACK):
        return LOOPBACK
    interfaces = local_interfaces()
    found = [each for each in interfaces if wanted in (*each, "lan")]
    if len(found) == 1:
        return found[0].address
    if not interfaces:
        raise Refusal("This machine is on no network. Leave out --listen, and count hands.")
    cause = "names more than one address" if found else "is not an interface of this machine"
    listing = ", ".join(f"{each.address} ({each.name})" for each in found or interfaces)
    raise Refusal(f"{quoted(wanted)} {cause}. Give --listen one of: {listing}.")


def listening_socket(address: str, port: int) -> socket.socket:
    try:
        return socket.create_server((address, port), backlog=WAITING_CONNECTIONS)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            remedy = "Close the program that has it, or pass another with --port."
            raise Refusal(f"Port {port} is in use on {address}. {remedy}") from None
        cause = f"Port {port} cannot be opened on {address} ({os.strerror(error.errno or 0)})"
        raise Refusal(f"{cause}. Try another --port or --listen.") from None


def allow_many_sockets() -> None:
    """macOS starts a process with room for 256."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= now < OPEN_FILES:
            wanted = OPEN_FILES if most < 0 else min(OPEN_FILES, most)
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
