"""Which versions of a model are served, and which one a request reaches.

A version is a folder whose name is a number. The largest is served, unless
the configuration names others. A label is an alias for a loaded version, so
traffic can move while the clients stay as they are.

This models the rules in TensorFlow Serving's configuration guide, and runs
none of its code. Here a version loads at once, and never fails to. It
also refuses to unload a version that a label still names, which the real
server does not check.
"""

from collections.abc import Collection, Iterable, Mapping


def wanted(folders: Iterable[str], specific: Collection[int]) -> list[int]:
    """The numbers decide. The age of a folder plays no part."""
    found = sorted(int(name) for name in folders if name.isdecimal())
    if specific:
        return [version for version in found if version in specific]
    return found[-1:]


class Server:
    def __init__(self, folders: Iterable[str]) -> None:
        self.folders = list(folders)
        self.loaded = wanted(self.folders, specific=())
        self.labels: dict[str, int] = {}

    def configure(
        self, specific: Collection[int], labels: Mapping[str, int]
    ) -> None:
        """Replace the whole configuration. What it omits is unloaded."""
        versions = wanted(self.folders, specific)
        for label, version in labels.items():
            if version not in self.loaded or version not in versions:
                raise ValueError(f"{label}: {version} is not available")
        self.loaded, self.labels = versions, dict(labels)

    def route(self, label: str | None = None) -> int:
        """A request without a label reaches the largest loaded version."""
        return max(self.loaded) if label is None else self.labels[label]
