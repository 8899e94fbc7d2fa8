"""A warehouse written by any release opens with all its rows. format-1.tar.xz is from commit 12884f8."""

import itertools
import json
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest
from build_archive import compute_digest

from ocraudit.cli import main
from ocraudit.warehouse.store import FORMAT_VERSION, Warehouse

ARCHIVES = sorted(Path(__file__).parent.glob("format-*.tar.xz"))


@pytest.fixture(params=ARCHIVES, ids=lambda path: path.name)
def released_tables(request, tmp_path):
    """Extracts the archive into `tmp_path`, and returns what the release read from each table."""
    with tarfile.open(request.param) as archive:
        archive.extractall(tmp_path)
    return json.loads((tmp_path / "tables.json").read_text())


@pytest.fixture
def read_table(tmp_path, capsys):
    def run_query(name, columns):
        query = f"SELECT {', '.join(f'"{column}"' for column in columns)} FROM {name}"
        assert main(["sql", query, "--warehouse", str(tmp_path / "warehouse"), "--format=json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run_query


def test_there_is_an_archive_of_every_released_format():
    assert [path.name for path in ARCHIVES] == ["format-1.tar.xz"]


def test_every_table_has_the_rows_that_the_release_read(released_tables, read_table):
    assert sum(table["row_count"] > 0 for table in released_tables.values()) >= 25
    for name, table in released_tables.items():
        rows = read_table(name, table["columns"])
        assert (name, len(rows), compute_digest(rows)) == (name, table["row_count"], table["digest"])


def test_the_report_shows_the_release_s_results(released_tables, tmp_path):
    assert main(["report", "--warehouse", str(tmp_path / "warehouse"), "--collection", "default"]) == 0
    report = (tmp_path / "warehouse/report.html").read_text()
    assert "Synthetic Herald" in report
    assert "government" in report


def test_the_next_audit_changes_no_score(released_tables, read_table, work):
    def read_scores():
        # The release read Tesseract's WC="0.9" as 90%, and it means 9%.
        ignored_columns = ("batch", "engine_confidence")
        columns = [name for name in released_tables["scores"]["columns"] if name not in ignored_columns]
        return {
            (row["collection"], row["article_id"], name): repr(value) if name == "flags" else value
            for row in read_table("scores", columns)
            for name, value in row.items()
        }

    expected_scores = read_scores()
    assert expected_scores
    run = work.run_audit("delivery")
    assert run["batches_written"] > 0
    assert run["articles_with_truth"] > 0
    assert Warehouse.open(work.warehouse).format_version == FORMAT_VERSION
    assert read_scores() == pytest.approx(expected_scores, abs=1e-9)


# Dies at its Nth link, rename or unlink, as if by SIGKILL.
KILLED_MIGRATION_SCRIPT = """
import itertools, os, sys
from ocraudit.warehouse.migrations import migrate_warehouse
from ocraudit.warehouse.store import Warehouse
warehouse, counter = Warehouse.open(sys.argv[1]), itertools.count()
def kill_at_limit(event, arguments):
    if event in ("os.link", "os.rename", "os.rmdir") and next(counter) == int(sys.argv[2]):
        os._exit(9)
sys.addaudithook(kill_at_limit)
migrate_warehouse(warehouse)
"""


def test_a_migration_that_is_killed_at_any_step_loses_nothing_and_resumes(
    released_tables, read_table, tmp_path
):
    warehouse = tmp_path / "warehouse"
    committed = {path.relative_to(warehouse) for path in warehouse.glob("*/collection=*/*/*")}
    # What a killed audit of the release left behind.
    uncommitted = warehouse / "articles/collection=default/batch=b0/uncommitted.parquet"
    uncommitted.parent.mkdir()
    uncommitted.write_bytes(b"PAR1")

    def check_tables(names):
        for name in names:
            table = released_tables[name]
            assert compute_digest(read_table(name, table["columns"])) == table["digest"], name

    for step in itertools.count(0, 3):
        result = subprocess.run([sys.executable, "-c", KILLED_MIGRATION_SCRIPT, warehouse, str(step)])
        if result.returncode == 0:
            break
        assert result.returncode == 9
        check_tables(["scores", "sources"])
    assert step > 6
    assert Warehouse.open(warehouse).format_version == FORMAT_VERSION
    assert {path.relative_to(warehouse) for path in warehouse.glob("[!_]*/collection=*/*/*")} == committed
    check_tables(released_tables)
