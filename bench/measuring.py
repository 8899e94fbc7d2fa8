"""The wall-clock time and peak memory of a command, with every process that it starts."""

import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

BIN = Path(sys.executable).parent
ROOT = Path(__file__).parents[1]
DATA = Path(os.environ.get("OCRAUDIT_DATA", ROOT / "../shared/data")).resolve()
OCRAUDIT = BIN / "ocraudit"


class Measurement(NamedTuple):
    seconds: float
    peak_mb: float
    """The peak of its processes' summed proportional set size (PSS), which counts each shared page once."""


def measure_command(command: Sequence[object], directory: Path) -> Measurement:
    environment = os.environ | {"PYSPARK_PYTHON": sys.executable, "SPARK_LOCAL_IP": "127.0.0.1"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    memory_samples, stop_event = [0], threading.Event()
    with tempfile.TemporaryFile() as log:
        start_time = time.perf_counter()
        process = psutil.Popen(
            list(map(str, command)), cwd=directory, env=environment, stdout=log, stderr=log
        )

        def sample_memory() -> None:
            # The interval grows with the elapsed time, because each sample takes several milliseconds of CPU.
            while not stop_event.wait(min((time.perf_counter() - start_time) / 10 + 0.01, 1)):
                with suppress(psutil.Error):
                    processes = process, *process.children(recursive=True)
                    memory_samples.append(sum(member.memory_full_info().pss for member in processes))

        threading.Thread(target=sample_memory, daemon=True).start()
        _, status = os.waitpid(process.pid, 0)
        seconds = time.perf_counter() - start_time
        stop_event.set()
        if status:
            log.seek(0)
            raise subprocess.SubprocessError(f"{command} failed:\n{log.read().decode()[-2000:]}")
    return Measurement(seconds, max(memory_samples) / 1e6)


def print_header(*names: str) -> None:
    """Print a Markdown table's header. A leading `>` in a name marks a right-aligned, numeric column."""
    print_row(*(name.removeprefix(">") for name in names))
    print_row(*("---:" if name.startswith(">") else "---" for name in names))


def print_row(*cells: object) -> None:
    def format_cell(cell: object) -> str:
        if not isinstance(cell, float):
            return str(cell)
        return f"{cell:,.{2 if cell < 10 else 1 if cell < 100 else 0}f}"

    print("|", " | ".join(map(format_cell, cells)), "|", flush=True)
