"""Tables with a row for each sentence or line, and markup in cells."""

import random
import tracemalloc
from contextlib import suppress
from datetime import date

import pytest

import ocraudit
from ocraudit.core.errors import AmbiguousInputError, InputError, SettingsError
from ocraudit.core.settings import ReaderSettings
from ocraudit.core.storage import stat_input_file
from ocraudit.formats.delivery import parse_files
from ocraudit.formats.records import Article
from ocraudit.ingest.metadata.table import MetadataTable

from .mutations import mutate_bytes
from .samples import to_bytes
from .test_tabular import read_table, read_texts_and_reasons, stream_table, to_csv, to_jsonl, to_parquet

GROUPED = {"columns": {"group": "doc"}}
SERIALIZERS = [to_csv, to_jsonl, to_parquet]


@pytest.mark.parametrize("serialize", SERIALIZERS)
def test_rows_are_joined_in_file_order_and_need_not_be_adjacent(serialize):
    rows = [
        {"id": "s1", "Doc": "b", "date": None, "text": "Tbe ship", "truth": "The ship"},
        {"id": "s2", "Doc": "007", "date": "1901", "text": "Rain", "truth": None},
        {"id": "s3", "Doc": None, "date": None, "text": "Alone", "truth": None},
        {"id": "s4", "Doc": "b", "date": "1887-03-02", "text": "sailcd", "truth": "sailed"},
    ]
    articles = read_table(serialize(rows), "t.dat", **GROUPED)
    assert [(article.article_id, article.text, article.truth, article.date) for article in articles] == [
        ("b", "Tbe ship\nsailcd", "The ship\nsailed", date(1887, 3, 2)),
        ("007", "Rain", None, None),
        ("s3", "Alone", None, None),
    ]


@pytest.mark.parametrize("seed", range(5))
def test_any_interleaving_gives_each_group_its_rows(seed):
    rng, expected, rows = random.Random(seed), {}, []
    for index in range(2500):
        group = (
            rows[-1]["doc"] if rows and rng.random() < (0.9995 if seed else 0.3) else f"d{rng.randrange(40)}"
        )
        rows.append({"doc": group, "text": f"w{index}"})
        expected.setdefault(group, []).append(f"w{index}")
    articles = read_table(to_csv(rows), **GROUPED)
    assert [(article.article_id, article.text.split("\n")) for article in articles] == list(expected.items())


def test_python_memory_does_not_grow_with_the_table():
    content = "doc,text\n" + "".join(f"d{index % 100},{'word ' * 2000}\n" for index in range(3000))
    articles = stream_table(content.encode(), **GROUPED)
    tracemalloc.start()
    try:
        assert sum(1 for _ in articles) == 100
        assert tracemalloc.get_traced_memory()[1] < len(content) / 2
    finally:
        tracemalloc.stop()


def test_the_group_column_may_also_be_the_date():
    [article] = read_table("date,text\n1900-01-02,a\n1900-01-02,b\n", columns={"group": "date"})
    assert (article.article_id, article.date, article.text) == ("1900-01-02", date(1900, 1, 2), "a\nb")


@pytest.mark.parametrize("serialize", SERIALIZERS)
def test_a_missing_group_column_rejects_the_table(serialize):
    with pytest.raises(InputError, match=r"no 'doc' column for --group-by \(columns: 'id', 'text'\)"):
        read_table(serialize([{"id": "1", "text": "a"}]), "t.dat", **GROUPED)


def test_truth_for_only_some_rows_is_left_out_with_a_reason():
    article, rejected = read_table("doc,text,truth\na,one,One\na,two,\na,,\n", **GROUPED)
    assert (article.text, article.truth) == ("one\ntwo", None)
    assert rejected.reason.startswith("line 2, group 'a': truth is missing in 1 of 3 rows")


def test_a_group_that_spans_dates_or_exceeds_the_limit_is_rejected():
    content = "doc,date,text\na,1900,x\na,1901,y\nb,,12345\nb,,67890\nc,,12345\nc,,6789\n"
    first, second, text = read_texts_and_reasons(content, **GROUPED, limits={"text_chars": 10})
    assert "group 'a': its rows differ in their date, at line 3" in first
    assert "group 'b': longer than the limit of 10" in second
    assert text == "12345\n6789"


def test_a_group_that_loses_a_row_is_incomplete():
    events = read_table('doc,text\na,1\na,2,extra\na,3\nb,4\nd,\0\nd,6\nc,5\nc,"cut', **GROUPED)
    statuses = {event.article_id: event.status for event in events if isinstance(event, Article)}
    assert statuses == {"a": "incomplete", "b": "ok", "c": "incomplete", "d": "incomplete"}
    assert len(events) == 7


@pytest.mark.parametrize("truth", ["doc,truth\na,The har-\na,bour\n", "id,truth\na,The harbour\n"])
def test_separate_truth_may_have_a_row_for_each_line_or_for_each_article(truth, tmp_path):
    (tmp_path / "ocr.csv").write_text("doc,text\na,Tbe har-\na,bour\n")
    (tmp_path / "truth.csv").write_text(truth)
    [article] = ocraudit.read(tmp_path / "ocr.csv", tmp_path / "truth.csv", group_by="doc")
    assert (article.text, article.truth) == ("Tbe harbour", "The harbour")


def test_many_rows_with_one_id_suggest_grouping(tmp_path):
    (tmp_path / "t.csv").write_text("id,text\na,one\na,two\na,three\n")
    with pytest.warns(UserWarning, match="id") as caught:
        assert len(list(ocraudit.read(tmp_path))) == 3
    assert ["--group-by" in str(warning.message) for warning in caught] == [False, True]


def test_markup_is_removed_from_each_cell_and_a_limit_rejects_only_its_row():
    cells = ["<p>Tbe <b>ship</b></p>", "a < b", "<p>x</p>" * 20]
    content = to_jsonl([{"text": cell} for cell in cells])
    first, second, reason = read_texts_and_reasons(content, "t.jsonl", limits={"markup_nodes": 10})
    assert (first.strip(), second) == ("Tbe ship", "a < b")
    assert reason.startswith("line 3: the markup of its text")


@pytest.mark.parametrize("serialize", SERIALIZERS)
def test_a_mutated_table_is_read_or_rejected_cleanly_as_groups_and_as_metadata(serialize, tmp_path):
    rows = [{"path": f"d{index % 3}", "date": "1900-01-02", "text": "a b", "gt": "a"} for index in range(8)]
    rng, path = random.Random(0), tmp_path / "t.csv"
    for _ in range(100):
        path.write_bytes(mutate_bytes(to_bytes(serialize(rows)), rng))
        with suppress(SettingsError):
            MetadataTable.load(ReaderSettings(metadata=str(path)))
        with suppress(AmbiguousInputError):
            *_, outcome = parse_files([stat_input_file(str(path))], ReaderSettings(columns={"group": "path"}))
            assert "could not be parsed" not in (outcome.reason or "")
