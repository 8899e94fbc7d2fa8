"""A source that is read in part reports where reading stopped, and its unread share."""

import gzip
import random
import zipfile
import zlib

import pytest

from ocraudit.core.settings import ReaderSettings
from ocraudit.ingest.local import read_events

from .samples import build_alto_page, build_tar, build_zip, list_files, write_files


def build_rows(row_count, template="{:05},{}\n"):
    rng = random.Random(0)
    return "".join(template.format(index, rng.randbytes(46).hex()) for index in range(row_count)).encode()


CSV = b"id,text\n" + build_rows(5000)
# Each member takes 1,024 bytes of a tar.
TEXTS = {f"{index:03}.txt": random.Random(index).randbytes(200).hex() for index in range(100)}


@pytest.mark.parametrize("compression", ["", "gz", "bz2", "xz"])
@pytest.mark.parametrize("seed", range(5))
def test_a_truncated_tar_has_lost_an_unknown_amount(read_input, compression, seed):
    content = build_tar(TEXTS, compression)
    result = read_input({"d.tar": content[: int(len(content) * random.Random(seed).uniform(0.2, 0.8))]})
    outcome = result.outcomes["d.tar"]
    assert (outcome.outcome, outcome.unread_share) == ("rejected", 1)
    if result.articles:
        last_member = max(result.outcomes).partition("!")[2]
        assert f"reading stopped at member {last_member}" in outcome.reason
        assert outcome.reason.endswith("the amount lost is unknown")


def test_a_truncated_plain_tar_names_the_missing_bytes_of_its_last_member(read_input):
    result = read_input({"d.tar": build_tar(TEXTS)[: 20 * 1024 + 512 + 100]})
    assert "at member 020.txt, which lacks 300 of its 400 bytes" in result.outcomes["d.tar"].reason


def test_a_plain_tar_with_a_corrupt_header_loses_the_bytes_that_follow(read_input):
    content = bytearray(build_tar(TEXTS))
    content[75 * 1024 : 75 * 1024 + 512] = b"x" * 512
    outcome = read_input({"d.tar": bytes(content)}).outcomes["d.tar"]
    assert outcome.unread_share == pytest.approx((len(content) - 75 * 1024) / len(content))
    assert "at member 074.txt" in outcome.reason


@pytest.mark.parametrize("byte_count", [700, 30_000, 200_000])
def test_a_truncated_gzip_table_keeps_every_complete_row(read_input, byte_count):
    content = gzip.compress(CSV)[:byte_count]
    line_count = zlib.decompressobj(31).decompress(content).count(b"\n")
    result = read_input({"t.csv.gz": content})
    assert len(result.articles) == line_count - 1
    assert result.reason.endswith(f"reading stopped at line {line_count + 1}, and the amount lost is unknown")
    assert result.outcomes["t.csv.gz"].unread_share == 1


def test_rows_that_wait_for_the_date_order_survive_a_truncation(read_input):
    content = gzip.compress(b"id,date,text\n" + build_rows(100, "{},01/02/1900,{}\n"))[:-4]
    assert len(read_input({"t.csv.gz": content}).articles) == 100


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.csv", 'id,text\n1,a\n2,"one\ntwo, three\nfour\nfi'),
        ("t.csv", 'id,text\n1,a\n2,"cu'),
        ("t.csv", "id,year,text\n1,1900,a\n2,19"),
        ("t.jsonl", '{"text": "a"}\n\n{"text": "cu'),
    ],
)
def test_a_table_that_ends_inside_a_row_is_truncated(read_input, name, content):
    result = read_input({name: content})
    assert result.article.text == "a"
    assert result.reason.endswith("reading stopped at line 3, and the amount lost is unknown")
    assert result.outcomes[name].unread_share == 1


@pytest.mark.parametrize(("first_row", "share"), [("1,a,1900\n", 1), ("1,a\n", None)])
def test_a_short_last_row_is_a_truncation_unless_other_rows_are_short(read_input, first_row, share):
    result = read_input({"t.csv": f"id,text,year\n{first_row}" + "2,b,1900\n" * 20 + "3,cu"})
    assert result.outcomes["t.csv"].unread_share == share


@pytest.mark.parametrize(("start", "end"), [(100_000, len(CSV)), (100_000, 150_000)])
def test_a_zeroed_range_of_a_table_counts_by_its_size(read_input, start, end):
    outcome = read_input({"t.csv": CSV[:start] + bytes(end - start) + CSV[end:]}).outcomes["t.csv"]
    assert outcome.unread_share == pytest.approx((end - start) / len(CSV))
    assert f"from line {CSV[:start].count(b'\n') + 1};" in outcome.reason


def test_a_tar_whose_end_is_zeroed_is_not_complete(read_input):
    outcome = read_input({"d.tar": build_tar(TEXTS)[:51_200].ljust(2_048_000, b"\0")}).outcomes["d.tar"]
    assert (outcome.outcome, outcome.unread_share) == ("rejected", pytest.approx(0.975))


def test_the_declared_size_of_a_member_gives_the_share_of_a_truncated_table(read_input):
    result = read_input({"d.tar": build_tar({"t.csv": CSV})[:300_000]})
    share = result.outcomes["d.tar!t.csv"].unread_share
    assert share == pytest.approx(1 - len(result.articles) / 5000, abs=0.001)


def test_an_archive_weights_the_shares_of_its_members_by_size(read_input):
    inner = build_zip({"bad.csv": "x" * 1000, "good.txt": "y" * 3000, "scan.tif": "z" * 9000})
    result = read_input({"d.tar": build_tar({"in.zip": inner, "a.txt": "w" * len(inner)})})
    assert result.outcomes["d.tar!in.zip"].unread_share == 0.25
    outcome = result.outcomes["d.tar"]
    assert (outcome.outcome, outcome.unread_share) == ("unpacked", 0.125)
    assert "member in.zip" in outcome.reason


def test_a_member_without_an_ocr_column_counts_as_unread(tmp_path):
    write_files(tmp_path, {"d.zip": build_zip({"t.csv": "id,truth\n1,a\n", "a.txt": "x" * 13})})
    events = read_events("ocr", list_files(tmp_path), ReaderSettings())
    assert [event.unread_share for event in events if event.source.endswith("d.zip")] == [0.5]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("d.zip", build_zip(TEXTS)[:5000]),
        ("d.zip", build_zip({"1.xml": "<alto>"})),
        ("d.tar.gz", "not an archive"),
        ("d.7z", "7z"),
        ("t.csv", "id,text\n1,a,b\n"),
        ("t.parquet", "PAR1\0"),
    ],
    ids=range(6),
)
def test_a_container_of_which_nothing_is_read_has_a_share_of_one(read_input, name, content):
    assert read_input({name: content}).outcomes[name].unread_share == 1


def test_pages_texts_and_intact_containers_have_no_share(read_input):
    files = {"1.xml": "<alto>", "2.xml": build_alto_page("a"), "a.txt": b"\xff", "t.csv": "id,text\n1,a"}
    files |= {"d.zip": build_zip(files), "b.txt.gz": gzip.compress(b"text")[:-6], "empty.zip": build_zip({})}
    assert {outcome.unread_share for outcome in read_input(files).outcomes.values()} == {None}


@pytest.mark.parametrize(
    "compression", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA, zipfile.ZIP_ZSTANDARD]
)
@pytest.mark.parametrize("offset", [0, 31, 38, 60], ids=["signature", "name", "data header", "data"])
def test_a_corrupt_zip_member_rejects_only_itself(read_input, compression, offset):
    content = bytearray(build_zip(TEXTS, compression))
    start = content.index(b"050.txt") - 30 + offset
    content[start : start + 4] = b"\xff" * 4
    result = read_input({"d.zip": bytes(content)})
    assert set(result.texts) == {f"d/{name[:3]}" for name in TEXTS} - {"d/050"}
    assert (result.statuses["d.zip"], result.statuses["d.zip!050.txt"]) == ("unpacked", "rejected")
