"""Elements kept in a folder of shards, for `save`, `load` and `snapshot`.

Each writer fills a subfolder of its own. The index names that subfolder and
is put in place last, so a reader sees a whole pass or none. The layout is
ours: a folder that TensorFlow wrote is refused.
"""

import json
import os
import shutil
import uuid
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from reference_impl import failures
from reference_impl.kernels.decode import WINDOW_BITS
from reference_impl.pipeline.map import Map
from reference_impl.pipeline.record_files import RecordFiles
from reference_impl.pipeline.stage import Element, Source, Stage
from reference_impl.records.elements import decode, encode
from reference_impl.records.writer import RecordWriter

FORMAT = "reference_impl dataset, format 1"
INDEX = "index.json"


def read_index(folder: Path) -> dict[str, Any] | None:
    if (folder / "snapshot.metadata").exists():
        raise failures.Unsupported(f"{folder}, which TensorFlow wrote")
    try:
        index = json.loads((folder / INDEX).read_bytes())
    except FileNotFoundError:
        return None
    except OSError as error:
        raise failures.from_os_error(error, str(folder)) from None
    except ValueError as error:
        raise failures.DataLossError(f"{folder / INDEX}: {error}") from None
    if not isinstance(index, dict) or index.get("format") != FORMAT:
        raise failures.Unsupported(f"the format of {folder / INDEX}")
    return index


def shard_readers(
    folder: Path, index: dict[str, Any]
) -> list[Callable[[], Stage]]:
    def read(name: str, size: int) -> Stage:
        path = folder / name
        if path.exists() and path.stat().st_size != size:
            raise failures.DataLossError(f"{path} has changed in size")
        records = RecordFiles(Source([str(path)]), index["compression"])
        return Map(records, decode)

    return [partial(read, *shard) for shard in index["shards"].items()]


class ShardsDraft:
    def __init__(
        self,
        folder: Path,
        shard_of: Callable[[Element], int],
        compression: str,
        spec: Any = None,
    ) -> None:
        self.folder, self.shard_of = folder, shard_of
        self.compression, self.spec = compression, spec
        self.own = folder / uuid.uuid4().hex
        self.writers: dict[str, RecordWriter] = {}
        self.count = 0
        try:
            self.own.mkdir(parents=True)
        except OSError as error:
            raise failures.from_os_error(error, str(folder)) from None

    def add(self, element: Element) -> None:
        name = f"{self.own.name}/{self.shard_of(element) % 2**64:08}.shard"
        if name not in self.writers:
            known = (
                self.compression if self.compression in WINDOW_BITS else ""
            )
            self.writers[name] = RecordWriter(str(self.folder / name), known)
        self.writers[name].write(encode(element))
        self.count += 1

    def commit(self) -> None:
        self.close_writers()
        index = {
            "format": FORMAT,
            "compression": self.compression,
            "count": self.count,
            "spec": self.spec,
            "shards": {
                name: (self.folder / name).stat().st_size
                for name in sorted(self.writers)
            },
        }
        (self.own / INDEX).write_text(json.dumps(index), encoding="utf-8")
        os.replace(self.own / INDEX, self.folder / INDEX)

    def discard(self) -> None:
        self.close_writers()
        shutil.rmtree(self.own, ignore_errors=True)

    def close_writers(self) -> None:
        for writer in self.writers.values():
            writer.close()
