import duckdb
import pyarrow as pa

from ocraudit.audit.reject_summary import format_rejects, group_rejects

RUN = {"collection": "c", "inputs": ["/in", "/a.zip"], "truth": "/gt", "files_not_text": 0}


def summarize_rejects(*rejects):
    rows = [
        {"collection": "c", "source": source, "kind": kind, "reason": reason, "truth": "/gt"}
        | {"side": "truth" if source.startswith("/gt") else "ocr"}
        for source, kind, reason in rejects
    ]
    connection = duckdb.connect()
    connection.register("rejects", pa.Table.from_pylist(rows))
    return list(format_rejects(group_rejects(connection, RUN), RUN))


def test_reasons_that_differ_only_in_their_values_form_one_group():
    assert summarize_rejects(
        ("/in/1.xml", "file", "malformed XML: line 1"),
        ("/a.zip!2.xml", "file", "malformed XML: tag mismatch"),
        ("/in/3.xml", "file", "TETML is not supported; convert it"),
        ("/in2/4.xml", "file", "empty file"),
        ("/in/t.csv", "record", "line 2: 3 cells where the header has 2; check the row's quotes"),
        ("/in/t.csv", "record", "line 10: 4 cells where the header has 2; check the row's quotes"),
        ("/in/m.xml", "record", "page 1: the file ocr/a.xml is missing"),
        ("/in/m.xml", "record", "page 2: the file back.xml is missing"),
        ("/in/m.xml", "record", "page 3: the file ocr/c.xml is missing"),
    ) == [
        "3 files rejected, 5 records rejected",
        "2 files, such as /a.zip!2.xml: malformed XML: tag mismatch",
        "1 file: /in/3.xml: TETML is not supported; convert it",
        "3 records, such as /in/m.xml: page 2: the file back.xml is missing",
        "2 records, such as /in/t.csv: line 2: 3 cells where the header has 2; check the row's quotes",
    ]


def test_nothing_is_counted_twice():
    totals, *groups = summarize_rejects(
        ("/in/t.csv", "record", "line 2: not a JSON object"),
        ("/in/t.csv", "file", "none of its content could be read (line 2: not a JSON object)"),
        ("/in/u.csv", "record", "line 2: unreadable date 'soon' (no year); the text was read without it"),
        ("/in/u.csv", "record", "line 3: unreadable date 'a: b' (no year); the text was read without it"),
        ("/in/u.csv", "copy", "article a is already in the collection, from /in/v.csv"),
        ("/gt/t.xml", "file", "empty file"),
        ("/gt/t.csv", "unpaired", "no article has the id or name 'x'"),
    )
    assert totals == (
        "1 file rejected, 2 date or truth values ignored, 1 article already in the collection, "
        "1 truth file rejected, 1 truth text with no partner"
    )
    assert [int(group.split()[0]) for group in groups] == [1, 2, 1, 1, 1]


def test_the_rarest_reasons_are_summed():
    totals, *groups = summarize_rejects(*((f"/in/{name}", "file", f"cause {name}") for name in "abcdefg"))
    assert totals == "7 files rejected"
    assert groups[3:] == [
        "1 file: /in/d: cause d",
        "3 files for other reasons; see ocraudit sql 'FROM rejects'",
    ]
