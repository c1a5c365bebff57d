"""A checkpoint: values, filed under the attributes that lead to them.

It holds no code, and a variable's own name plays no part. Restoring walks
the objects that the program has built. A value whose variable is not there
yet waits for it, so a mismatch is no error unless you ask for one.

This models `tf.train.Checkpoint`, which also writes files, counts its saves,
follows lists and dicts, and knows when two paths lead to one variable.
"""

from collections.abc import Iterator
from typing import Any

Path = tuple[str, ...]
Saved = dict[Path, Any]


class Module:
    """It holds variables and other modules, as `tf.Module` does."""

    def __init__(self, **parts: Any) -> None:
        self._restores: list[tuple[Restore, Path]] = []
        for name, part in parts.items():
            setattr(self, name, part)

    def __setattr__(self, name: str, part: Any) -> None:
        """A part that comes late is offered the values that still wait."""
        super().__setattr__(name, part)
        for restore, path in self._restores:
            restore.fill(part, (*path, name))


def walk(part: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """Each module and variable. A plain Python value is passed over."""
    if isinstance(part, Module):
        yield path, part
        for name, child in vars(part).items():
            yield from walk(child, (*path, name))
    elif hasattr(part, "assign"):
        yield path, part


def variables(root: Module) -> dict[Path, Any]:
    return {
        path: part
        for path, part in walk(root)
        if not isinstance(part, Module)
    }


def save(root: Module) -> Saved:
    """The value of each variable, by its path from the root."""
    return {path: each.numpy() for path, each in variables(root).items()}


class Restore:
    """Give each variable the value at its path, now or once it exists."""

    def __init__(self, root: Module, saved: Saved | None) -> None:
        self.root = root
        self.has_checkpoint = saved is not None
        self.waiting = dict(saved or {})
        self.filled: dict[Path, Any] = {}
        self.fill(root, ())

    def fill(self, top: Any, start: Path) -> None:
        for path, part in walk(top, start):
            if isinstance(part, Module):
                part._restores.append((self, path))
            elif path in self.waiting:
                part.assign(self.waiting.pop(path))
                self.filled[path] = part

    def assert_existing_objects_matched(self) -> None:
        """Every variable that exists so far has been given a value."""
        if not self.has_checkpoint:
            raise AssertionError("There was no checkpoint to restore")
        for path, variable in variables(self.root).items():
            if self.filled.get(path) is not variable:
                raise AssertionError(f"No value for {'/'.join(path)}")

    def assert_consumed(self) -> None:
        """The same, and no saved value is still waiting."""
        self.assert_existing_objects_matched()
        for path in self.waiting:
            raise AssertionError(f"No variable for {'/'.join(path)}")
