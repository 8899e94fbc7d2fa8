import csv
import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from ocraudit.cli import main


@pytest.fixture
def run_sql(demo, capsys):
    def run_query(query, output_format):
        assert main(["sql", query, "--warehouse", str(demo.warehouse), "--format", output_format]) == 0
        return capsys.readouterr().out

    return run_query


def test_sql_prints_an_array_of_objects(run_sql):
    query = "SELECT sum(1) AS n, DATE '1900-01-02' AS day, NULL AS n, 'nan'::DOUBLE AS x"
    assert json.loads(run_sql(query, "json")) == [{"n": 1, "day": "1900-01-02", "n_1": None, "x": None}]
    query = "SELECT 1 AS a, 2 AS a, 3 AS a_1, 'infinity'::DATE AS d, INTERVAL 1 MONTH AS i"
    assert list(json.loads(run_sql(query, "json"))[0].values()) == [1, 2, 3, "infinity", "1 month"]
    assert json.loads(run_sql("FROM rejects", "json")) == []


def test_sql_escapes_formulas_and_control_characters(run_sql):
    rows = list(csv.reader(io.StringIO(run_sql("SELECT '=1+1' AS a, -2 AS b, 'x,\ny' AS c", "csv"))))
    assert rows == [["a", "b", "c"], ["'=1+1", "-2", "x,\ny"]]
    assert run_sql("SELECT chr(27) || '[2J' AS a", "table").splitlines()[-1] == r"\x1b[2J"


def test_compare_marks_each_misreading(tmp_path, capsys):
    (tmp_path / "a").write_text("Tbe [bold]ship sail ed")
    (tmp_path / "b.txt").write_text("The [bold]ship sailed\r\n")
    files = [str(tmp_path / "a"), str(tmp_path / "b.txt")]
    assert main(["compare", *files]) == 0
    assert "[-Tbe-]{+The+} [bold]ship [-sail ed-]{+sailed+}" in capsys.readouterr().out
    assert main(["compare", *files, "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["cer"], result["links"]["kind"]) == (2 / 21, ["substitute", "match", "split"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["sql", "SELECT 1", "--warehouse", "nowhere"], "no warehouse at"),
        (["sql", "FROM score", "--warehouse", "{demo}"], "scores"),
        (["audit", "nowhere"], "does not exist"),
        (["audit", ".", "--truth", "nowhere"], "does not exist"),
        (["audit", ".", "--collection", "../up"], "letters and digits"),
        (["audit", ".", "--encoding", "morse"], "unknown encoding"),
        (["audit", ".", "--config", "typo.toml"], "did you mean 'scoring.profile'"),
        (["compare", "latin.txt", "latin.txt"], "--encoding"),
        (["compare", "typo.toml", "typo.toml"], "holds no OCR: script or configuration"),
        (["compare", ".", "latin.txt"], "is a directory"),
    ],
)
def test_user_error_prints_at_most_two_lines_and_exits_with_2(
    arguments, message, demo, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    Path("typo.toml").write_text('profil = "paper"')
    Path("latin.txt").write_bytes("café au lait".encode("latin-1"))
    assert main([argument.format(demo=demo.warehouse) for argument in arguments]) == 2
    output = capsys.readouterr()
    assert message in output.err
    assert (output.out, len(output.err.splitlines()) <= 2) == ("", True)


def test_audit_with_no_readable_input_reports_the_cause(work, capsys):
    work.write_files({"cut.xml": "<alto><Layout>"})
    assert main(["audit", str(work.directory / "cut.xml"), "--warehouse", str(work.warehouse)]) == 2
    assert "nothing could be read" in capsys.readouterr().err


def test_column_flags_select_the_input_columns(work, capsys):
    work.write_files({"t.csv": "id,shelf,text,fixed\n1,A7,Tbe ship,The ship\n"})
    arguments = [
        "audit",
        str(work.directory / "t.csv"),
        "--warehouse",
        str(work.warehouse),
        "--id-column",
        "shelf",
    ]
    assert main([*arguments, "--text-column", "fixd"]) == 2
    assert "no 'fixd' column" in capsys.readouterr().err
    assert main([*arguments, "--text-column", "fixed"]) == 0
    # On a rerun the same typo would empty the collection.
    assert main([*arguments, "--text-column", "fixd"]) == 2
    assert "no 'fixd' column" in capsys.readouterr().err
    assert work.run_query("SELECT article_id, text FROM articles") == [("A7", "The ship")]


def test_importing_and_querying_start_no_jvm(demo):
    script = (
        "import sys, ocraudit; assert 'numpy' not in sys.modules; from ocraudit.cli import main;"
        "assert main(sys.argv[1:]) == 0; assert 'pyspark' not in sys.modules"
    )
    command = [sys.executable, "-c", script, "sql", "FROM worst_titles", "--warehouse", demo.warehouse]
    assert "Synthetic" in subprocess.run(command, check=True, capture_output=True, text=True).stdout


def test_compare_imports_no_report_or_sql_library(root):
    script = (
        "import sys; from ocraudit.cli import main; assert main(sys.argv[1:]) == 0;"
        "print(sorted({'duckdb', 'jinja2', 'pyspark', 'vl_convert'} & set(sys.modules)))"
    )
    files = [root / "examples/pair/ocr.txt", root / "examples/pair/truth.txt"]
    process = subprocess.run(
        [sys.executable, "-c", script, "compare", *files], check=True, capture_output=True, text=True
    )
    assert process.stdout.splitlines()[-1] == "[]"
