"""Corrupt files of every format are read, or rejected with a reason. A failure reports the seed that reproduces it."""

import bz2
import contextlib
import gzip
import json
import lzma
import random
import signal
import zipfile
from collections import Counter
from dataclasses import asdict

import pyarrow as pa
import pytest

from ocraudit.core.errors import AmbiguousInputError
from ocraudit.core.settings import ReaderSettings, ScoringSettings
from ocraudit.formats import transcription
from ocraudit.formats.delivery import parse_files
from ocraudit.formats.mets_references import read_mets_references
from ocraudit.formats.records import Article, FileOutcome
from ocraudit.ingest.normalization import normalize_article
from ocraudit.warehouse.tables import ARTICLES

from . import didl_samples, mutations, olive_samples, samples
from .mutations import mutate_bytes, mutate_jsonl, mutate_parquet, mutate_tokens, mutate_xml
from .samples import (
    ICDAR,
    ISSUE,
    build_block,
    build_hyp_part,
    build_string,
    build_tar,
    build_zip,
    write_files,
)

XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>'
ALTO = samples.build_alto(
    build_block(
        "b1",
        build_string("Café", WC=0.5, ID="w1") + build_hyp_part("ex", 1, "example"),
        build_hyp_part("ample", 2, "example"),
        "w2",
    ),
    build_block("b2", build_string("Zei=") + "<HYP/>", "tung"),
).replace('"P"', '"P" PHYSICAL_IMG_NR="3" LANG="de"')
LINKED_METS = samples.build_mets(
    ["file:///scans/alto/1.xml#P"],
    samples.build_div("article", "x", attributes="DMDID='a'"),
    samples.build_dublin_core("issue", "<dc:title>Post</dc:title><dc:date>4 March 1871</dc:date>")
    + samples.build_dublin_core("a", "<dc:language>de</dc:language>"),
    ['<div ID="b1" TYPE="pagearea"><fptr><area FILEID="F1" BEGIN="w1" END="w2"/></fptr></div>'],
    '<smLinkGrp><smLocatorLink xlink:href="#x" xlink:label="a"/><smLocatorLink xlink:href="#b1" xlink:label="b"/>'
    '<smArcLink xlink:from="a" xlink:to="b"/></smLinkGrp>',
    'LABEL="Post, 1871-03-04_01"',
)
PAGE = samples.build_page_xml(
    "<ReadingOrder><OrderedGroup><RegionRefIndexed index='0' regionRef='s'/></OrderedGroup></ReadingOrder>"
    + samples.build_region("r", "one two", "three")
    + "<TextRegion id='s' primaryLanguage='German'><TextLine><Word>"
    + samples.build_equiv("vier", "conf='0.5'")
    + "</Word></TextLine></TextRegion>"
)
HOCR = samples.build_hocr(
    "<p class='ocr_par' id='p' lang='deu'><span class='ocr_line'><span class='ocrx_word' title='x_wconf 90'>"
    "<span class='ocrx_cinfo'>é</span></span> two</span></p>",
    "<meta charset='utf-8'/>",
)
ROWS = [
    {"id": "1", "date": "25/12/1871", "year": 1871, "language": "en", "text": 'a "b",\nc', "truth": "é"},
    {"id": "2", "date": "2 May 1880", "year": 1880, "language": "ger", "text": "tbe", "truth": "the"},
]
CSV = 'Title\nid,date,language,text,truth\n1,25/12/1871,en,"a ""b"",\nc",é\n2,2 May 1880,ger,tbe,the\n'
OVERPROOF = "*$*OVERPROOF*$* 7 year 1843 type Article title Post aid 7\ntbe||@@||the||@@||the\n" * 2
TRANSCRIPTION = transcription.format_transcription(Article("a/1", "s", "tbe sea")).replace("tbe", "the")

# For each case: the input files, of which the first is mutated, and the structural mutation for its format.
SEED_INPUTS = {
    "alto": ({"1.xml": XML_DECLARATION + ALTO}, mutate_xml),
    "alto in an issue": ({"1.xml": ALTO, "mets.xml": LINKED_METS}, mutate_xml),
    "docworks mets": ({"mets.xml": ISSUE["mets.xml"]} | ISSUE, mutate_xml),
    "linked mets": ({"mets.xml": LINKED_METS, "alto/1.xml": ALTO, "txt/1.txt": "copy"}, mutate_xml),
    "page": ({"1.xml": XML_DECLARATION + PAGE}, mutate_xml),
    "html": ({"1.html": HOCR}, mutate_xml),
    "xhtml": ({"1.hocr": XML_DECLARATION + HOCR}, mutate_xml),
    "alto2txt": ({"a_metadata.xml": samples.ALTO2TXT_METADATA, "a.txt": "one two"}, mutate_xml),
    "copies": (
        {"alto/1.xml": ALTO, "page/1.xml": PAGE, "1.md": "# Café", "1.txt": "Café example", "1.djvu": ""},
        mutate_xml,
    ),
    "unknown xml": ({"a.xml": "<files><file md5='ab'>1.tif</file></files>", "b.txt": "one"}, mutate_xml),
    "unknown json": ({"a.json": '{"SourceFile": "1.tif", "size": [1, 2]}', "b.txt": "one"}, mutate_jsonl),
    "checksum list": ({"a.txt": f"{'ab' * 16}  1.tif\n" * 2, "b.txt": "one"}, mutate_tokens),
    "text": ({"a.txt": "Café one-\ntwo, three\n"}, mutate_tokens),
    "utf-16": ({"t.csv": CSV.encode("utf-16")}, mutate_tokens),
    "csv": ({"t.csv": CSV}, mutate_tokens),
    "tabs": ({"t.txt": CSV.replace(",", "\t")}, mutate_tokens),
    "jsonl": ({"t.jsonl": "\n".join(map(json.dumps, ROWS))}, mutate_jsonl),
    "parquet": ({"t.parquet": mutations.serialize_parquet(pa.Table.from_pylist(ROWS))}, mutate_parquet),
    "overproof": ({"o.txt": OVERPROOF}, mutate_tokens),
    "icdar": ({"eng_periodical/1.txt": ICDAR}, mutate_tokens),
    "icdar metadata": (
        {"metadata.csv": samples.ICDAR_METADATA, "eng_periodical/1.txt": ICDAR},
        mutate_tokens,
    ),
    "transcription": ({"t.txt": TRANSCRIPTION}, mutate_tokens),
    **olive_samples.FUZZ_INPUTS,
    **didl_samples.FUZZ_INPUTS,
    "zip": ({"d.zip": build_zip(ISSUE)}, mutate_tokens),
    "stored zip": ({"d.zip": build_zip({"é.csv": CSV, "a.txt": "one"}, zipfile.ZIP_STORED)}, mutate_tokens),
    "bzip2 zip": ({"d.zip": build_zip(ISSUE, zipfile.ZIP_BZIP2)}, mutate_bytes),
    "lzma zip": ({"d.zip": build_zip(ISSUE, zipfile.ZIP_LZMA)}, mutate_bytes),
    "tar": ({"d.tar": build_tar({"é.csv": CSV, "in.zip": build_zip(ISSUE)})[:5120]}, mutate_tokens),
    "tar.gz": ({"d.tar.gz": gzip.compress(build_tar(ISSUE), mtime=0)}, mutate_bytes),
    "tar.bz2": ({"d.tar.bz2": bz2.compress(build_tar(ISSUE))}, mutate_bytes),
    "xz": ({"t.csv.xz": lzma.compress(CSV.encode(), preset=0)}, mutate_bytes),
    "gz": ({"1.xml.gz": gzip.compress(ALTO.encode(), mtime=0)}, mutate_bytes),
}
CUSTOM_SETTINGS = ReaderSettings(encoding="cp1252", date_order="day-first", extra_columns=("*",))
READER_SETTINGS = [ReaderSettings(), ReaderSettings(), CUSTOM_SETTINGS]
CPU_TIMEOUT_SECONDS = 10


@contextlib.contextmanager
def limit_cpu_time():
    previous_handler = signal.signal(signal.SIGVTALRM, lambda *_: pytest.fail("CPU timeout"))
    signal.setitimer(signal.ITIMER_VIRTUAL, CPU_TIMEOUT_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous_handler)


def mutate_input(case, rng):
    files, mutate_structure = SEED_INPUTS[case]
    name, content = next(iter(files.items()))
    content = samples.to_bytes(content)
    if is_structural := rng.random() < 0.5:
        content = mutate_structure(content, rng)
    for _ in range(rng.choice([0, 0, 1] if is_structural else [1, 1, 3])):
        content = rng.choice([mutate_bytes, mutate_tokens])(content, rng)
    files = files | {name: content}
    return {"packed": mutations.build_shuffled_archive(files, rng)} if rng.random() < 0.15 else files


def assert_read_invariants(directory, reader_settings, member_count=0):
    """Read `directory` and return the outcomes. The archive `packed` must have `member_count` members."""
    files = samples.list_files(directory)
    for file in files:
        read_mets_references(file, reader_settings)
    try:
        events = list(parse_files(files, reader_settings))
    except AmbiguousInputError:
        return []
    outcomes = [event for event in events if isinstance(event, FileOutcome)]
    counts = Counter(outcome.source for outcome in outcomes)
    assert [counts[file.source] for file in files] == [1] * len(files)
    member_paths = [outcome.source.partition("/packed!")[2] for outcome in outcomes]
    assert sum("!" not in name for name in member_paths if name) == member_count
    for outcome in outcomes:
        assert outcome.unread_share is None or (0 < outcome.unread_share <= 1 and outcome.reason)
        if outcome.format in ("zip", "tar", "csv", "jsonl", "parquet") and outcome.outcome == "rejected":
            assert outcome.unread_share
    for event in events:
        if isinstance(event, Article):
            assert_storable(normalize_article(event, ScoringSettings()))
        elif not isinstance(event, FileOutcome) or event.outcome in ("rejected", "not_text"):
            assert event.reason.encode()
            assert not event.reason.startswith("could not be parsed"), event.reason
    return [outcome.outcome for outcome in outcomes]


def assert_storable(article):
    table = ARTICLES.build([ARTICLES.select_columns(asdict(article))])
    table.validate(full=True)
    [row] = table.to_pylist()
    assert row["article_id"]
    assert not [value for value in row.values() if isinstance(value, str) and "\0" in value]
    assert row["year"] is None or 0 <= row["year"] <= 9999
    assert row["engine_confidence"] is None or 0 <= row["engine_confidence"] <= 1
    assert all(page >= 0 for page in row["pages"])


def run_fuzz_cases(case, seeds, directory):
    outcomes = set()
    for seed in seeds:
        rng = random.Random(f"{case} {seed}")
        files = mutate_input(case, rng)
        member_count = len(SEED_INPUTS[case][0]) if "packed" in files else 0
        try:
            with limit_cpu_time():
                write_files(directory, files)
                outcomes.update(assert_read_invariants(directory, rng.choice(READER_SETTINGS), member_count))
        except BaseException as error:
            error.add_note(f"seed {seed} of {case}: {files!r:.600}")
            raise
        for name in files:
            (directory / name).unlink()
    return outcomes


@pytest.mark.parametrize("case", SEED_INPUTS)
def test_seed_inputs_are_valid(case, tmp_path):
    outcomes = assert_read_invariants(write_files(tmp_path, SEED_INPUTS[case][0]), ReaderSettings())
    assert "read" in outcomes
    assert "rejected" not in outcomes


@pytest.mark.parametrize("case", SEED_INPUTS)
def test_mutated_inputs_keep_the_read_invariants(case, tmp_path):
    assert len(run_fuzz_cases(case, range(60), tmp_path)) > 1


def test_an_unclosed_quote_in_every_row_does_not_time_out(tmp_path):
    write_files(tmp_path, {"t.csv": "id,text\n" + '1,a","\n' * 30_000})
    with limit_cpu_time():
        assert len(samples.read_path(tmp_path).rejected_records) == 30_000


@pytest.mark.long
@pytest.mark.parametrize("case", SEED_INPUTS)
def test_5000_mutated_inputs_keep_the_read_invariants(case, tmp_path):
    assert {"read", "rejected"} <= run_fuzz_cases(case, range(60, 5060), tmp_path)
