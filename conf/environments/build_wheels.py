"""Repackage conda-forge builds as wheels: python build_wheels.py OUTPUT_DIRECTORY SPEC...

PyPI has no gensim build for Python 3.14, and no spaCy models. The wheels are for the running interpreter.
"""

import argparse
import asyncio
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from rattler import Gateway, Subdir
from rattler.networking import Client
from rattler.package_streaming import download_and_extract


async def download_package(spec: str, directory: Path) -> None:
    """Extract the build of `spec` for this Python version into `directory`, verifying its SHA-256."""
    query = [f"{spec}[build=py{sysconfig.get_config_var('py_version_nodot')}*]", f"{spec}[build=pyh*]"]
    by_subdir = await Gateway().query(["conda-forge"], [Subdir.current(), "noarch"], query, recursive=False)
    records = [record for subdir_records in by_subdir for record in subdir_records]
    if not records:
        sys.exit(
            f"conda-forge has no {spec} for Python {sysconfig.get_python_version()} on {Subdir.current()}"
        )
    record = max(records)
    await download_and_extract(Client(), record.url, directory, record.sha256)


def pack_wheel(package_directory: Path, output_directory: Path) -> None:
    """Write the `site-packages` of an extracted conda package as a wheel, without bytecode."""
    [metadata_directory] = package_directory.glob("**/site-packages/*.dist-info")
    for path in [*package_directory.rglob("*.pyc"), *metadata_directory.glob("direct_url.json")]:
        path.unlink()
    command = [
        sys.executable,
        "-m",
        "wheel",
        "pack",
        "--dest-dir",
        str(output_directory),
        str(metadata_directory.parent),
    ]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output_directory", type=Path)
    parser.add_argument("specs", nargs="+", metavar="SPEC", help="NAME=VERSION")
    arguments = parser.parse_args()
    arguments.output_directory.mkdir(parents=True, exist_ok=True)
    for spec in arguments.specs:
        with tempfile.TemporaryDirectory() as directory:
            asyncio.run(download_package(spec, Path(directory)))
            pack_wheel(Path(directory), arguments.output_directory)


if __name__ == "__main__":
    main()
