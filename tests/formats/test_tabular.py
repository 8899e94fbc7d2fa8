import csv
import functools
import io
import itertools
import json
import random
from datetime import date, datetime

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from ocraudit.core.errors import AmbiguousInputError, InputError
from ocraudit.core.settings import ReaderSettings
from ocraudit.formats import icdar, overproof, tabular
from ocraudit.formats.records import Article, RejectedRecord

from .samples import to_bytes

build_pair = functools.partial(Article, holds_truth=True)

RECORDS = [
    {"id": "007", "date": "1887-03-02", "text": 'Tbe café, "so"\n\nit; seems', "truth": "The café"},
    {"id": "008", "date": "1901", "text": "NA", "truth": None},
]
EXPECTED = [
    build_pair("007", "src", 'Tbe café, "so"\n\nit; seems', "The café", date=date(1887, 3, 2), year=1887),
    build_pair("008", "src", "NA", year=1901),
]


def stream_table(content, name="t.csv", **settings):
    reader_settings = ReaderSettings(**settings)
    data = to_bytes(content)
    format_name = tabular.detect_table_format(data[:65536], name, reader_settings)
    return tabular.read_table(format_name, io.BytesIO(data), "src", "t", reader_settings)


def read_table(content, name="t.csv", **settings):
    return list(stream_table(content, name, **settings))


def read_texts_and_reasons(content, name="t.csv", **settings):
    events = stream_table(content, name, **settings)
    return [event.text if isinstance(event, Article) else event.reason for event in events]


def to_csv(records=RECORDS, **dialect):
    buffer = io.StringIO()
    csv.writer(buffer, **dialect).writerows([records[0], *(record.values() for record in records)])
    return buffer.getvalue()


def to_jsonl(records=RECORDS):
    return "".join(json.dumps(record) + "\n" for record in records)


def to_parquet(records=RECORDS):
    buffer = io.BytesIO()
    pq.write_table(pa.Table.from_pylist(records), buffer)
    return buffer.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        *(to_csv(delimiter=separator) for separator in ",;\t|"),
        to_csv(quoting=csv.QUOTE_ALL, delimiter="\t"),
        "\ufeff" + to_csv().replace("\r\n", "\n").replace("\n", "\r\n"),
        "sep=^\n" + to_csv(delimiter="^"),
        "OCR\nExported, by hand,,\n\n" + to_csv() + ",,,\n\n",
        to_csv().replace("id,date,text,truth", " Article ID ,DATE,OCR Text,Ground-Truth"),
        to_csv().replace("text,truth", '"OCR\nText","Ground\nTruth"'),
        to_jsonl(),
        "\ufeff" + to_jsonl().replace("}\n", "}\r\n\r\n"),
        to_parquet(),
    ],
    ids=itertools.count(),
)
def test_every_table_format_and_dialect_is_detected_by_content(content):
    assert read_table(content, "export.dat") == EXPECTED


@pytest.mark.parametrize(
    "content",
    [
        "The body, text, and soul of it\nwere gone, he said.\nAnd so on.\n",
        "text\nis what we print\n",
        "2024-01-01 10:00:00,123 INFO ocr done\n" * 3,
        "d41d8cd98f00b204e9800998ecf8427e  text\n",
        "id: 1\ntext: hello\n",
        "file,type\na.xml,text\nb.tif,image\n",
        json.dumps({"inner": [{"text": "a"}]}, indent=1),
        '{"level": "info", "message": "done"}\n',
        "PAR1 is a gene\n",
        "",
    ],
)
def test_other_text_is_not_detected_as_a_table(content):
    assert tabular.detect_table_format(content.encode(), "notes.log", ReaderSettings()) is None


@pytest.mark.parametrize(
    ("content", "name", "reason"),
    [
        ("id;words\n1;a\n", "t.csv", r"'words'.*reading\.columns\.text"),
        ("truth\na\n", "t.tsv", r"reading\.columns\.id"),
        ('{"words": "a"}\n', "t.jsonl", r"reading\.columns\.text"),
        (to_parquet([{"words": "a"}]), "t", r"reading\.columns\.text"),
        ("text,Text\na,b\n", "t.csv", "two columns"),
        (to_csv().encode("cp1252"), "t.csv", "--encoding"),
        ("id,text\n1,a\n".encode("utf-16-le"), "t.csv", "--encoding"),
        (json.dumps(RECORDS, indent=1), "t.jsonl", "one object on each line"),
        (to_parquet()[:-20], "t", "unreadable Parquet"),
    ],
    ids=itertools.count(),
)
def test_an_unusable_table_is_rejected_with_a_reason(content, name, reason):
    with pytest.raises(InputError, match=reason):
        read_table(content, name)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_the_encoding_setting_is_used(encoding):
    assert read_table(to_csv().encode(encoding), "t.dat", encoding=encoding) == EXPECTED


@pytest.mark.parametrize("serialize", [to_csv, to_jsonl, to_parquet])
def test_configured_columns_override_default_names(serialize):
    content = serialize([{"Nr": "1", "Scan": "a", "text": "b", "Tag": "1900"}])
    columns = {"id": "nr", "text": "Scan", "truth": "text", "date": "Tag"}
    assert read_table(content, "t.dat", columns=columns) == [build_pair("1", "src", "a", "b", year=1900)]


@pytest.mark.parametrize("serialize", [to_csv, to_jsonl, to_parquet])
def test_a_table_of_truth_gives_its_transcribed_rows(serialize):
    rows = [{"id": "1", "gt": "a"}, {"id": "2", "gt": None}, {"id": None, "gt": "c"}]
    article, rejected = read_table(serialize(rows), "t.dat")
    assert article == build_pair("1", "src", "", "a", holds_ocr=False)
    assert rejected.reason.endswith("truth with no id cannot be paired")


@pytest.mark.parametrize("serialize", [to_csv, to_jsonl, to_parquet])
def test_a_cell_may_be_megabytes_up_to_the_limit(serialize):
    content = serialize([{"id": "1", "text": 'a "b"\n' * 250_000}, {"id": "2", "text": "c"}])
    assert list(map(len, read_texts_and_reasons(content, "t.dat"))) == [1_500_000, 1]
    reason, text = read_texts_and_reasons(content, "t.dat", limits={"text_chars": 1_000_000})
    assert "reading.limits.text_chars" in reason
    assert text == "c"


def test_descriptive_columns_are_read_and_rows_without_ids_are_numbered():
    content = "text,newspaper,lang,kind,label,headline\na,Post,ger,Article,x,News\n\nb\n,,,,y\n"
    first, second = read_table(content)[::2]
    assert (first.publication, first.language, first.kind) == ("Post", "de", "article")
    assert (first.article_id, first.label, first.title, first.name) == ("t_1", "x", "News", None)
    assert (second.article_id, second.text) == ("t_3", "")


@pytest.mark.parametrize(
    "texts", [['"Opens', "plain", 'closes"', "last"], ['"Hi" he said', '5" nails', '"', '"never closed']]
)
@pytest.mark.parametrize("row", ["{}\t{}\n", "{}\t{}\t1900\n"])
def test_stray_quotes_in_unquoted_tsv_are_text(texts, row):
    header = row.format("id", "text").replace("1900", "year")
    assert read_texts_and_reasons(header + "".join(itertools.starmap(row.format, enumerate(texts)))) == texts


def test_a_record_without_a_truth_key_has_null_truth():
    content = to_jsonl([{"text": "a", "gt": "b"}, {"text": "c"}])
    assert read_table(content, "t.jsonl")[1] == build_pair("t_2", "src", "c")
    assert not read_table("id,text\n1,a\n")[0].holds_truth


def test_a_malformed_row_does_not_reject_other_rows():
    assert read_texts_and_reasons('id,text\n1,a\n2,b,c\n3,"open\n4,d\n5,"e"\n6,"cut') == [
        "a",
        "line 3: 3 cells where the header has 2; check the row's quotes",
        "line 4: a quoted cell is not closed properly (',' expected after '\"')",
        "d",
        "e",
        "line 7: a quoted cell is not closed properly (unexpected end of data)",
    ]


def test_a_malformed_json_line_does_not_reject_other_lines():
    lines = ['{"text": "a"', "[1]", '{"id": 3}', '{"text": "\\ud800"}', '{"text": [1]}', '{"OCR": "b"}']
    prefixes = ["line 1: not valid JSON", "line 2: not a JSON object", "line 3: no text key"]
    prefixes += ["line 4: not valid JSON", "line 5: the text is a nested value", "b"]
    for actual, prefix in zip(read_texts_and_reasons("\n".join(lines), "t.jsonl"), prefixes, strict=True):
        assert actual.startswith(prefix)


@pytest.mark.parametrize(("later", "month"), [("25/12/1900", 2), ("12/25/1900", 1)])
def test_a_later_row_determines_the_date_order(later, month):
    rows = "".join(f"{index},01/02/1900\n" for index in range(9000))
    articles = read_table(f"text,date\n{rows}9000,{later}\n")
    assert [article.text for article in articles] == [str(index) for index in range(9001)]
    assert [article.date.month for article in articles] == [month] * 9000 + [12]


@pytest.mark.parametrize("others", ["", "b,25.12.1900\n", "b,25/12/1900\nc,12/25/1900\n"])
def test_an_undetermined_date_order_requires_the_setting(others):
    content = f"text,date\na,01/02/1900\n{others}"
    with pytest.raises(AmbiguousInputError, match=r"line 2: '01/02/1900'.*reading\.date_order"):
        read_table(content)
    assert read_table(content, date_order="day-first")[0].date == date(1900, 2, 1)


def test_an_unreadable_date_is_reported_and_the_text_kept():
    article, rejected = read_table("text,date,year\na,1/2/87,1887\n")
    assert (article.text, article.date, article.year) == ("a", None, 1887)
    assert rejected.reason.startswith("line 2: unreadable date '1/2/87'")


def test_typed_values_are_converted_to_field_types():
    content = to_parquet([{"id": 7.0, "text": b"a", "truth": "", "date": datetime(1887, 3, 2, 9)}])
    assert read_table(content) == [build_pair("7", "src", "a", "", date=date(1887, 3, 2), year=1887)]


@pytest.mark.parametrize("serialize", [to_jsonl, to_parquet])
def test_hipe_records_give_the_ocr_and_never_the_correction(serialize):
    record = {
        "document_metadata": {"document_id": "d1", "date": "n/a", "language": "fr"},
        "ocr_postcorrection_output": {"transcription_unit": "machine"},
        "ground_truth": {"transcription_unit": "vrai", "num_tokens": 1},
        "ocr_hypothesis": {"transcription_unit": "vrài"},
    }
    assert read_table(serialize([record]), "t.dat") == [
        build_pair("d1", "src", "vrài", "vrai", language="fr")
    ]


def test_chunks_of_one_document_get_distinct_ids():
    chunks = [{"document_id": "d", "chunk_idx": index, "ocr_text": "a"} for index in range(2)]
    assert [article.article_id for article in read_table(to_parquet(chunks))] == ["d_0", "d_1"]


def test_rows_are_streamed():
    stream = io.BytesIO(b"id,text\n" + b"1,some words\n" * 100_000)
    rows = tabular.read_table("csv", stream, "src", "t", ReaderSettings())
    assert next(rows).text == "some words"
    assert stream.tell() < 100_000


def test_the_published_hipe_files_are_read_whole(data):
    files = (data / "pairs/hipe-ocrepair").iterdir()
    articles = [article for file in files for article in stream_table(file.read_bytes(), "t.dat")]
    assert len({article.article_id for article in articles if article.text and article.truth}) == 802 + 217


def test_mutated_pair_files_raise_only_input_errors():
    rng = random.Random(0)
    samples = [
        to_csv(),
        to_csv(delimiter="\t"),
        to_jsonl(),
        "text,date\na,2 May 1900\nb,13/02/1900 1:00\n",
        "*$*OVERPROOF*$* 1 year 1900 type A title B\na||@@||b\n",
        "[OCR_aligned] a@\n[ GS_aligned] #b",
    ]
    samples = [*(sample.encode() for sample in samples), to_parquet()]
    outcomes = set()
    for _ in range(3000):
        mutated = bytearray(rng.choice(samples))
        for _ in range(rng.randint(1, 4)):
            offset = rng.randrange(len(mutated))
            mutated[offset : offset + rng.randint(0, 2)] = rng.choices(
                b'",\t\n\r\0\xff{}[:/.-09e ', k=rng.randint(0, 2)
            )
        try:
            if overproof.is_overproof(mutated):
                outcomes |= set(map(type, overproof.read_overproof(mutated.decode("latin-1"), "s", "s")))
            elif icdar.is_pair(mutated):
                icdar.parse_pair(mutated.decode("latin-1"), "s", "s")
            else:
                outcomes |= set(map(type, stream_table(bytes(mutated))))
        except InputError:
            outcomes.add(InputError)
    assert outcomes == {Article, RejectedRecord, InputError}


@pytest.mark.parametrize("marker", ["NA", "#N/A", "NULL", "\\N"])
def test_a_missing_value_marker_is_null_truth(marker):
    assert read_table(f"id,text,truth,newspaper\n1,a,{marker},{marker}\n") == [build_pair("1", "src", "a")]


def test_an_unclosed_quote_in_the_header_rejects_no_rows():
    assert read_texts_and_reasons('id,text,"notes\n1,a,x\n2,"b",y\n') == ["a", "b"]
