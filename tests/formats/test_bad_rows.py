"""One bad row rejects only itself, and a table in another encoding is rejected as a whole."""

import io
import json
import random

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from .samples import get_reasons

HEADERS = {"t.csv": b"id,text\n", "t.tsv": b"id\ttext\n", "t.jsonl": b"", "t.txt": b""}
ROW_TEMPLATES = {
    "t.csv": b'%d,"%s"\n',
    "t.tsv": b"%d\t%s\n",
    "t.jsonl": b'{"id": %d, "text": "%s"}\n',
    "t.txt": b"*$*OVERPROOF*$* %d year 1900\n%s||@@||truth\n",
}
# With these limits a row may have a little over 2**20 characters.
LIMITS = {"text_chars": 1000}
BAD_TEXTS = {
    "undecodable byte": (b"caf\xe9", "byte 0xe9"),
    "NUL": (b"a\0b", "NUL|control character"),
    "long cell": (b"x" * 2000, "text_chars"),
    "long line": (b"x" * 2_500_000, "text_chars"),
}


def build_table(name, texts):
    return HEADERS[name] + b"".join(ROW_TEMPLATES[name] % row for row in enumerate(texts))


def get_row_ids(result):
    return [int(article.article_id.removeprefix("t_")) for article in result.articles]


def build_parquet(table, **options):
    buffer = io.BytesIO()
    pq.write_table(table, buffer, **options)
    return buffer.getvalue()


@pytest.mark.parametrize("fault", BAD_TEXTS)
@pytest.mark.parametrize("name", HEADERS)
@pytest.mark.parametrize("bad_index", [0, 1100, 1199])
def test_a_bad_row_rejects_only_itself(read_input, name, fault, bad_index):
    bad_text, expected_phrases = BAD_TEXTS[fault]
    texts = [bad_text if index == bad_index else b"some words" for index in range(1200)]
    result = read_input({name: build_table(name, texts)}, limits=LIMITS)
    assert get_row_ids(result) == [index for index in range(1200) if index != bad_index]
    [reason] = get_reasons(result)
    assert any(phrase in reason for phrase in expected_phrases.split("|"))
    assert (result.outcomes[name].outcome, result.outcomes[name].unread_share) == ("read", None)


@pytest.mark.parametrize("name", HEADERS)
@pytest.mark.parametrize("seed", range(10))
def test_random_bad_bytes_reject_exactly_their_rows(read_input, name, seed):
    rng = random.Random(seed)
    bad_indices = set(rng.sample(range(300), rng.randint(1, 40)))
    texts = [
        b"caf" + (rng.choice([b"\xff", b"\0", b"\xc3"]) if index in bad_indices else "é".encode())
        for index in range(300)
    ]
    result = read_input({name: build_table(name, texts)})
    assert set(get_row_ids(result)) == set(range(300)) - bad_indices
    assert len(result.rejected_records) == len(bad_indices)


@pytest.mark.parametrize(
    "cell",
    [
        b"first\ncaf\xe9\nthird, line",
        b'a line\nof ""text"", two\nwords\n' * 100_000,
        b"a\n" + b"x" * 2_500_000,
    ],
    ids=["undecodable byte", "many lines", "long last line"],
)
def test_a_bad_multiline_cell_rejects_only_its_row(read_input, cell):
    result = read_input({"t.csv": build_table("t.csv", [b"a", cell, b"c\nd"])}, limits=LIMITS)
    assert result.texts == {"0": "a", "2": "c d"}
    assert [reason[:7] for reason in get_reasons(result)] == ["line 3:"]


@pytest.mark.parametrize("row_count", [5, 60_000])
@pytest.mark.parametrize("ending", ["", "\n", '"\n'])
def test_an_unclosed_quote_rejects_no_following_row(read_input, row_count, ending):
    rows = "\n".join(f"{index},words" for index in range(row_count))
    result = read_input({"t.csv": f'id,text\n"open,words\n{rows}{ending}'}, limits=LIMITS)
    assert get_row_ids(result) == list(range(row_count))
    assert result.outcomes["t.csv"].unread_share is None


def test_a_lone_surrogate_in_utf16_rejects_only_its_row(read_input):
    result = read_input({"t.csv": "id,text\n1,a\n2,\ud800b\n3,c\n".encode("utf-16", "surrogatepass")})
    assert result.texts == {"1": "a", "3": "c"}


def test_a_block_of_binary_data_is_not_mistaken_for_another_encoding(read_input):
    table = build_table("t.jsonl", [b"words"] * 100)
    result = read_input({"t.jsonl": table + random.Random(0).randbytes(4096) + b"\n" + table})
    assert len(result.articles) == 200


def test_an_undecodable_header_rejects_the_table(read_input):
    assert "the header, line 1" in read_input({"t.csv": b"id,text,tr\xffth\n1,a,b\n2,c,d\n"}).reason


@pytest.mark.parametrize("name", HEADERS)
def test_a_table_in_another_encoding_gets_one_message(read_input, name):
    texts = [b"caf\xe9" if index % 10 == 9 else b"ascii" for index in range(3000)]
    result = read_input({name: build_table(name, texts)})
    assert (result.articles, result.rejected_records) == ([], [])
    assert "--encoding" in result.reason
    assert result.outcomes[name].unread_share == 1


def test_another_encoding_that_shows_late_rejects_the_table_at_its_end(read_input):
    result = read_input({"t.jsonl": build_table("t.jsonl", [b"ascii"] * 1500 + [b"caf\xe9"] * 500)})
    assert "500 of 2,000 lines do not decode); give --encoding" in result.reason
    assert result.outcomes["t.jsonl"].unread_share == 0.25


@pytest.mark.parametrize("group_index", range(4))
def test_a_corrupt_row_group_rejects_only_its_rows(read_input, group_index):
    table = pa.table({"text": [f"text {number}" for number in range(1, 401)]})
    content = bytearray(build_parquet(table, row_group_size=100))
    offset = pq.read_metadata(io.BytesIO(content)).row_group(group_index).column(0).data_page_offset
    content[offset : offset + 30] = b"\xff" * 30
    result = read_input({"t.parquet": bytes(content)})
    numbers = [number for number in range(1, 401) if (number - 1) // 100 != group_index]
    assert result.texts == {f"t_{number}": f"text {number}" for number in numbers}
    outcome = result.outcomes["t.parquet"]
    assert (outcome.outcome, outcome.unread_share) == ("read", 0.25)
    assert outcome.reason.startswith(f"rows {100 * group_index + 1} to {100 * group_index + 100} ")


@pytest.mark.parametrize("value_type", [pa.binary(), pa.string()])
def test_an_undecodable_parquet_value_rejects_only_its_row(read_input, value_type):
    texts = pa.array([b"a", b"caf\xe9", b"c"]).view(value_type)
    result = read_input({"t.parquet": build_parquet(pa.table({"text": texts}))})
    assert result.texts == {"t_1": "a", "t_3": "c"}
    assert get_reasons(result)[0].startswith("row 2: ")


def test_a_line_of_too_many_json_values_is_rejected_unparsed(read_input):
    lines = [json.dumps({"text": "a", "list": [{}] * 262_144}), '{"text": "b"}\n']
    result = read_input({"t.jsonl": "\n".join(lines)}, limits={"text_chars": 100_000})
    assert result.texts == {"t_2": "b"}
