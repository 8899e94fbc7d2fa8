"""Bounded-memory storage for parsed files that wait for a related file."""

import io
import pickle
import tempfile
from collections.abc import Iterator
from typing import IO

MAX_MEMORY_BYTES = 32 * 1024 * 1024


class SpillableCache[T]:
    """Values by key. When their total size exceeds `MAX_MEMORY_BYTES`, the oldest are spilled to a temporary file."""

    def __init__(self) -> None:
        self._in_memory: dict[str, tuple[T, int]] = {}
        self._memory_bytes = 0
        self._spill_offsets: dict[str, int] = {}
        self._spill_file: IO[bytes] | None = None

    def __contains__(self, key: str) -> bool:
        return key in self._in_memory or key in self._spill_offsets

    def put_value(self, key: str, value: T, size: int) -> None:
        """Store `value`, of approximately `size` bytes, under a `key` that is not in use."""
        self._in_memory[key] = (value, size)
        self._memory_bytes += size
        while self._memory_bytes > MAX_MEMORY_BYTES:
            oldest_key = next(iter(self._in_memory))
            self._spill_file = self._spill_file or tempfile.TemporaryFile()  # noqa: SIM115
            offset = self._spill_file.seek(0, io.SEEK_END)
            pickle.dump(self.pop_value(oldest_key), self._spill_file, pickle.HIGHEST_PROTOCOL)
            self._spill_offsets[oldest_key] = offset

    def pop_value(self, key: str) -> T:
        if self._spill_file and key in self._spill_offsets:
            self._spill_file.seek(self._spill_offsets.pop(key))
            return pickle.load(self._spill_file)
        value, size = self._in_memory.pop(key)
        self._memory_bytes -= size
        return value

    def drain_values(self) -> Iterator[T]:
        """Remove and yield every value, oldest first, then close the temporary file."""
        for key in [*self._spill_offsets, *self._in_memory]:
            yield self.pop_value(key)
        if self._spill_file:
            self._spill_file.close()
            self._spill_file = None
