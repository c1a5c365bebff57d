"""Where an export goes."""

from itertools import count
from pathlib import Path


def save_new(stem: str, suffix: str, text: str) -> Path:
    """In the current folder, with a number after `stem` if a file has that name."""
    numbers = count(2)
    path = Path.cwd() / f"{stem}{suffix}"
    while True:
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(text)
        except FileExistsError:
            path = path.with_name(f"{stem}-{next(numbers)}{suffix}")
        else:
            return path
