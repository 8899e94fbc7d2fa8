from typing import Annotated, TypedDict

import pytest
from table_edits import overwrite_rows

from ocraudit import OcrauditError, SettingsError
from ocraudit.catalog import CATALOG
from ocraudit.core.column_types import Int32
from ocraudit.settings import Settings
from ocraudit.warehouse.declaration import Table
from ocraudit.warehouse.runs import start_run
from ocraudit.warehouse.sql import open_connection
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import RUNS, SCORES


def test_schemas_are_current(root):
    stored_ddl = {path.stem: path.read_text(encoding="utf-8") for path in (root / "schemas").glob("*.sql")}
    assert stored_ddl == {table.name: table.format_ddl() for table in CATALOG.tables}, "run `make schemas`"


def test_a_row_with_an_unknown_column_is_rejected():
    with pytest.raises(KeyError, match="the table runs has no column sate"):
        RUNS.build([{"run_id": "a"}, {"sate": "done"}])


def test_every_table_and_view_can_be_queried_before_any_run(tmp_path):
    connection = open_connection(Warehouse.create(tmp_path), CATALOG)
    for name in {table.name for table in CATALOG.tables} | set(CATALOG.all_views):
        assert connection.sql(f"FROM {name}").fetchall() == []


def test_a_directory_with_other_files_is_rejected(tmp_path):
    (tmp_path / "thesis.docx").touch()
    with pytest.raises(SettingsError, match="holds other files"):
        Warehouse.create(tmp_path)


def test_a_newer_format_is_rejected(tmp_path):
    (tmp_path / "_ocraudit.json").write_text('{"format": 99}')
    with pytest.raises(SettingsError, match="format 99"):
        Warehouse.create(tmp_path)


def test_spark_settings_which_may_hold_secrets_are_not_recorded(tmp_path):
    with start_run("audit", Settings(warehouse=str(tmp_path), spark={"secret.key": "hunter2"}), print):
        pass
    assert "hunter2" not in str(Warehouse.open(tmp_path).read_rows(RUNS))


def test_a_path_that_delta_does_not_support_is_rejected_before_anything_is_written(tmp_path):
    with pytest.raises(SettingsError, match="choose a path without"):
        Warehouse.create(tmp_path / "scans [old]")
    assert not list(tmp_path.iterdir())


def test_a_table_that_gains_a_column_or_another_comment_keeps_its_rows(tmp_path):
    class EarlierRow(TypedDict):
        a: Annotated[str, "Before."]

    class LaterRow(TypedDict):
        a: Annotated[str, "After."]
        b: Annotated[Int32, "New."]

    warehouse = Warehouse.create(tmp_path)
    earlier, later = (Table("notes", "delta", "Notes.", row_type) for row_type in (EarlierRow, LaterRow))
    warehouse.append_rows(earlier, earlier.build([{"a": "old"}]))
    assert warehouse.read_rows(later) == [{"a": "old", "b": None}]
    overwrite_rows(warehouse, later, later.build([{"a": "new", "b": 1}]).to_reader(), a="new")
    warehouse.append_rows(later, later.build([{"a": "newer", "b": 2}]))
    assert sorted(row["a"] for row in warehouse.read_rows(later)) == ["new", "newer", "old"]
    assert warehouse.read_rows(later, a="new") == [{"a": "new", "b": 1}]


@pytest.mark.parametrize(
    ("damaged_glob", "content", "message"),
    [
        ("_ocraudit.json", b"", "_ocraudit.json is damaged"),
        ("runs/_delta_log/*2.json", b'{"add": {', "cannot use the table .*/runs: "),
        ("runs/*.parquet", b"", "cannot use the table .*/runs: "),
        ("batches/_delta_log/*.json", None, "has lost its log"),
    ],
)
def test_corrupt_metadata_raises_a_one_line_error_and_deletes_no_data_file(
    tmp_path, damaged_glob, content, message
):
    settings = Settings(warehouse=str(tmp_path))
    with start_run("audit", settings, print, batches_written=1) as run:
        path = run.warehouse.write_data_file("scores/collection=default/batch=b", SCORES.build([]))
        run.batch_manifest["b"] = {"collection": "default", "batch": "b", "parts": [path]}
    for file in tmp_path.glob(damaged_glob):
        file.unlink() if content is None else file.write_bytes(content)
    with pytest.raises(OcrauditError, match=message) as error, start_run("audit", settings, print):
        pass
    assert "\n" not in str(error.value)
    assert (tmp_path / path).exists()


def test_a_uri_with_credentials_is_rejected_without_echoing_them():
    with pytest.raises(OcrauditError, match="set the key in the environment") as error:
        Warehouse.create("s3://name:hun/ter2@bucket/warehouse")
    assert "ter2" not in str(error.value)
