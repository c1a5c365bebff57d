"""Folders that the user has added, such as a clone of a team's banks."""

import os
import re
from pathlib import Path

from quizapp.bank.model import SUFFIXES
from quizapp.locations import user_home

ENOUGH_TO_TELL = 2**16


def folder_list() -> Path:
    """One path on each line."""
    return user_home() / "folders.txt"


def added_folders() -> list[Path]:
    try:
        lines = folder_list().read_text(encoding="utf-8-sig", errors="surrogateescape").split("\n")
    except OSError:
        return []
    return [Path(line.strip()) for line in lines if line.strip()]


def bank_files(folder: Path, pattern: str = "*") -> list[Path]:
    return sorted(
        path
        for path in folder.glob(pattern)
        if path.suffix.lower() in SUFFIXES and not path.name.startswith(".")
    )


def yaml_files(folder: Path) -> list[Path]:
    """In it and one level down, as in `banks/` and `lessons/`."""
    return bank_files(folder) + bank_files(folder, "[!.]*/*")


def is_ours(path: Path) -> bool:
    """A repository has other YAML files too. One that cannot be read is left to the loader."""
    if not os.path.isfile(path):
        return False
    try:
        with path.open("rb") as file:
            start = file.read(ENOUGH_TO_TELL).replace(b"\0", b"")  # Which leaves UTF-16 readable.
    except OSError:
        return True
    keys = set(re.findall(rb"(questions|steps|title)[\"']? *:", start.lower()))
    return b"questions" in keys or len(keys) == 2


def files_in(folder: Path) -> list[Path]:
    """A folder that has gone stands for itself, so that loading it says so."""
    return list(filter(is_ours, yaml_files(folder))) if os.path.isdir(folder) else [folder]
