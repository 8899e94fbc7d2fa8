"""Archive a warehouse written by a release: python build_archive.py OCRAUDIT OUTPUT.tar.xz

OCRAUDIT is the release's executable. The archive holds a small delivery cut from examples/, a warehouse in which
every command has run, and `tables.json`, with each table's columns and a digest of what that release reads from it.
"""

import csv
import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples"
# The warehouse records absolute paths, so they are the same wherever this script runs.
WORKING_DIRECTORY = Path("/tmp/ocraudit-release")
EXPERIMENT = """
input = "truth"
selectors = ["none"]
rounds = 1
noise.wer = [0.2]
fitting = { n_topics = 3, sweeps = 10 }
"""
COMMANDS = [
    "audit delivery",
    "sample --size 20 --output sample",
    "audit delivery --truth truth",
    "calibrate",
    "audit delivery",
    "degrade truth --wer 0.1 --output degraded",
    "audit degraded/wer-10 --id-column document --collection new",
    "diff default new",
    "impact linguistic --per-band 3 --model blank:en",
    "impact retrieval --query-count 20",
    "impact topics --seeds 3 --topics 2 --passes 1",
    "trend government",
    "experiment experiment.toml",
]


def compute_digest(rows):
    """A hash of the rows that `ocraudit sql --format json` prints, in any order."""
    return hashlib.sha256("\n".join(sorted(json.dumps(row) for row in rows)).encode()).hexdigest()


def copy_rows(source, destination, step):
    destination.parent.mkdir(exist_ok=True)
    with source.open(newline="") as input_file, destination.open("w", newline="") as output_file:
        header, *rows = csv.reader(input_file)
        csv.writer(output_file).writerows([header, *rows[::step]])


def write_inputs(directory):
    issue = "issues/synthetic-courier_1908-12-08"
    shutil.copytree(EXAMPLES / "delivery" / issue, directory / "delivery" / issue)
    copy_rows(EXAMPLES / "delivery/articles.csv", directory / "delivery/articles.csv", 3)
    copy_rows(EXAMPLES / "truth/transcriptions.csv", directory / "truth/transcriptions.csv", 1)
    (directory / "delivery/truncated.xml").write_text('<alto><Layout><Page ID="1"><String CONTENT="')
    (directory / "experiment.toml").write_text(EXPERIMENT)


def main(executable, output):
    def run_command(*arguments):
        command = [executable, *arguments]
        return subprocess.run(command, cwd=WORKING_DIRECTORY, check=True, stdout=subprocess.PIPE).stdout

    WORKING_DIRECTORY.mkdir()
    write_inputs(WORKING_DIRECTORY)
    for command in COMMANDS:
        run_command(*command.split())
    tables = {}
    for name in sorted(path.name for path in (WORKING_DIRECTORY / "warehouse").glob("[a-z]*/")):
        columns = [
            row["column_name"] for row in json.loads(run_command("sql", f"DESCRIBE {name}", "--format=json"))
        ]
        rows = json.loads(run_command("sql", f"FROM {name}", "--format=json"))
        tables[name] = {"columns": columns, "row_count": len(rows), "digest": compute_digest(rows)}
    (WORKING_DIRECTORY / "tables.json").write_text(json.dumps(tables, indent=1))
    (WORKING_DIRECTORY / "warehouse/report.html").unlink()
    with tarfile.open(output, "w:xz") as archive:
        for name in ("delivery", "truth", "warehouse", "tables.json"):
            archive.add(WORKING_DIRECTORY / name, name)
    shutil.rmtree(WORKING_DIRECTORY)


if __name__ == "__main__":
    main(*sys.argv[1:])
