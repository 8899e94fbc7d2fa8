"""How much of its work a killed audit keeps. It takes a quarter of an hour."""

import os
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import workloads
from measuring import OCRAUDIT, measure_command, print_header, print_row


def measure_restart(source: Path, directory: Path) -> None:
    """A whole audit, and then the rerun of one that was killed after 80% of that time."""
    full_seconds = measure_command(
        [OCRAUDIT, "audit", source, "--warehouse", directory / "whole"], directory
    ).seconds
    print_row("20,000 pages, uninterrupted", full_seconds)
    command = [OCRAUDIT, "audit", source, "--warehouse", directory / "killed"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, start_new_session=True) as process:
        time.sleep(0.8 * full_seconds)
        os.killpg(process.pid, signal.SIGKILL)
    print_row("the rerun, after a kill at 80% of that time", measure_command(command, directory).seconds)


def main() -> None:
    print_header("audit of", ">seconds")
    with tempfile.TemporaryDirectory() as name:
        measure_restart(workloads.create_british_library_pages(Path(name, "pages"), 20_000), Path(name))


if __name__ == "__main__":
    main()
