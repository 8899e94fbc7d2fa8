"""Which column of a table may be read as truth, or as the clean text of `degrade`."""

import pytest

from ocraudit.core.settings import ReaderSettings
from ocraudit.core.storage import stat_input_file
from ocraudit.formats.records import Article
from ocraudit.ingest.local import read_events


def read_clean_texts(path, role, columns):
    events = read_events(role, [stat_input_file(str(path))], ReaderSettings(columns=columns))
    return [event.truth or event.text if isinstance(event, Article) else event.reason for event in events]


@pytest.mark.parametrize("role", ["truth", "clean"])
@pytest.mark.parametrize(
    ("header", "columns", "expected"),
    [
        ("id,text,other", {}, "first"),
        ("id,text,fixed", {"text": "Fixed"}, "second"),
        ("id,text,fixed", {"truth": "fixed"}, "second"),
        ("id,text,truth", {"text": "body"}, "second"),
        ("id,ocr,other", {"text": "ocr"}, "first"),
        ("id,text,fixed", {"text": "fixd"}, "no 'fixd' column; if 'text' holds the correct text"),
        ("id,text,fixed", {"truth": "fixd"}, "no 'fixd' column; if 'text' holds the correct text"),
        ("id,body,fixed", {"text": "body", "truth": "fixd"}, "no 'fixd' column; if 'body' holds"),
    ],
)
def test_a_missing_configured_column_is_not_replaced_by_the_text(role, header, columns, expected, tmp_path):
    (tmp_path / "t.csv").write_text(f"{header}\n1,first,second\n")
    assert read_clean_texts(tmp_path / "t.csv", role, columns)[0].startswith(expected)


def test_a_column_named_as_ocr_is_not_truth_but_can_be_degraded(tmp_path):
    (tmp_path / "t.csv").write_text("id,OCR Text,human\n1,tbe,the\n")
    [reason] = read_clean_texts(tmp_path / "t.csv", "truth", {})
    assert reason.startswith("no truth column; if 'OCR Text'")
    assert read_clean_texts(tmp_path / "t.csv", "clean", {}) == ["tbe", None]


def test_only_the_json_lines_without_the_configured_key_are_rejected(tmp_path):
    (tmp_path / "t.jsonl").write_text('{"id": 1, "body": "a"}\n{"id": 2, "text": "b"}\n')
    text, reason, file_reason = read_clean_texts(tmp_path / "t.jsonl", "truth", {"text": "body"})
    assert (text, file_reason) == ("a", None)
    assert "no 'body' column" in reason
