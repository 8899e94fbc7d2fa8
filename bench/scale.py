"""How an audit's time, memory and storage grow with its input and its cores. It takes half an hour."""

import tempfile
from collections.abc import Callable
from pathlib import Path

import workloads
from measuring import OCRAUDIT, measure_command, print_header, print_row

from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import RUNS


def measure_audit(name: str, source: Path, warehouse: Path, command_prefix: tuple[str, ...] = ()) -> None:
    measurement = measure_command(
        [*command_prefix, OCRAUDIT, "audit", source, "--warehouse", warehouse], source.parent
    )
    run = max(Warehouse.open(warehouse).read_rows(RUNS), key=lambda run: run["run_id"])
    # The tables' own directories hold hard links to the files in _data.
    files = list({file.stat().st_ino: file for file in warehouse.rglob("*.parquet")}.values())
    stored_mb = sum(file.stat().st_size for file in files) / 1e6
    print_row(name, measurement.seconds, run["seconds"], measurement.peak_mb, stored_mb, len(files))


def measure_scaling(directory: Path, unit: str, create_input: Callable[..., Path], count: int) -> None:
    measure_audit(
        f"{count // 10:,} {unit}", create_input(directory / "small", count // 10), directory / "small.tables"
    )
    source, warehouse = create_input(directory / "large", count), directory / "large.tables"
    measure_audit(f"{count:,} {unit}", source, warehouse)
    measure_audit("the same, unchanged", source, warehouse)
    measure_audit("the same, with 1% added", create_input(source, count // 100, offset=count), warehouse)


def main() -> None:
    print_header("audit of", ">seconds", ">without start-up and report", ">peak MB", ">MB stored", ">files")
    with tempfile.TemporaryDirectory() as temporary_directory:
        directory = Path(temporary_directory)
        measure_scaling(directory, "pages", workloads.create_british_library_pages, 20_000)
        measure_audit(
            "20,200 pages on one core", directory / "large", directory / "one.tables", ("taskset", "-c", "0")
        )
        measure_audit(
            "2,000 pages in one tar.gz",
            workloads.create_archive(directory / "small"),
            directory / "archive.tables",
        )
        measure_audit(
            "100,000 tiny files",
            workloads.create_tiny_files(directory / "tiny", 100_000),
            directory / "tiny.tables",
        )
    with tempfile.TemporaryDirectory() as temporary_directory:
        measure_scaling(Path(temporary_directory), "pairs", workloads.create_pairs, 1_000_000)


if __name__ == "__main__":
    main()
