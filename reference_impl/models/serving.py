"""Swapping a model's version while requests keep coming.

A servable is never changed. A new version is loaded beside the old one,
and one assignment then sends new requests to it. Each request holds its
version until it is done, and the last to let go of an old one unloads it.

This models the idea behind TensorFlow Serving's manager, which also
watches storage, counts memory and can serve several versions for good.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any


@dataclass
class Version:
    servable: Any
    requests: int = 0  # How many hold it just now.


class Manager:
    def __init__(self, servable: Any) -> None:
        self.lock = threading.Lock()
        self.loaded = {1: Version(servable)}
        self.current = 1

    @contextmanager
    def handle(self) -> Iterator[Any]:
        """The current servable, which stays loaded while it is held."""
        with self.lock:
            version = self.loaded[self.current]
            version.requests += 1
        try:
            yield version.servable
        finally:
            with self.lock:
                version.requests -= 1
                self._unload_idle_versions()

    def publish(self, load: Callable[[], Any]) -> None:
        servable = load()  # Slow, so outside the lock: requests go on.
        with self.lock:
            self.current += 1
            self.loaded[self.current] = Version(servable)
            self._unload_idle_versions()

    def _unload_idle_versions(self) -> None:
        self.loaded = {
            number: version
            for number, version in self.loaded.items()
            if version.requests or number == self.current
        }
