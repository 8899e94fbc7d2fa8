"""The progress of a long command on standard error: a bar on a terminal, and plain lines anywhere else."""

import datetime
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Protocol, TextIO

from rich import progress as bars
from rich.console import Console

_LINE_INTERVAL_SECONDS = 30


class ProgressDisplay(Protocol):
    def show_step(self, name: str) -> None: ...

    def update_task_counts(self, completed: int, total: int) -> None: ...


class ProgressBar:
    def __init__(self, progress: bars.Progress) -> None:
        self._progress, self._task_id = progress, progress.add_task("Starting", total=None)

    def show_step(self, name: str) -> None:
        self._progress.update(self._task_id, description=name, completed=0)

    def update_task_counts(self, completed: int, total: int) -> None:
        # Kept below `total`, at which rich stops the elapsed time, because more stages may follow.
        self._progress.update(self._task_id, completed=min(completed, total - 0.01), total=total)


class ProgressLog:
    """Writes a line when a step starts, and its task counts every `_LINE_INTERVAL_SECONDS`."""

    def __init__(self, stream: TextIO, get_time: Callable[[], float] = time.monotonic) -> None:
        self._stream, self._get_time, self._step = stream, get_time, ""
        self._start_time = self._last_line_time = get_time()

    def show_step(self, name: str) -> None:
        if name != self._step:
            self._step = name
            self._write_line(name)

    def update_task_counts(self, completed: int, total: int) -> None:
        if self._get_time() - self._last_line_time >= _LINE_INTERVAL_SECONDS:
            self._write_line(f"{self._step}: {completed:,} of {total:,} tasks")

    def _write_line(self, text: str) -> None:
        self._last_line_time = self._get_time()
        elapsed = datetime.timedelta(seconds=int(self._last_line_time - self._start_time))
        # A closed pipe or a full disk under the log must not fail the command.
        with suppress(OSError, ValueError):
            self._stream.write(f"[{elapsed}] {text}\n")
            self._stream.flush()


@contextmanager
def show_progress(is_enabled: bool = True) -> Iterator[ProgressDisplay]:
    console = Console(stderr=True)
    # rich also reports a terminal if FORCE_COLOR is set, as it is in many CI systems.
    if is_enabled and sys.stderr and not (sys.stderr.isatty() and console.is_interactive):
        yield ProgressLog(sys.stderr)
        return
    columns = bars.SpinnerColumn(), "{task.description}", bars.BarColumn(), bars.TaskProgressColumn()
    with bars.Progress(
        *columns, bars.TimeElapsedColumn(), console=console, transient=True, disable=not is_enabled
    ) as progress:
        yield ProgressBar(progress)
