"""A file that no format reads is skipped only on evidence that it holds no OCR, and is rejected otherwise."""

import gzip
import hashlib
import json
import random
import struct

import pytest

from .samples import ISSUE, ISSUE_TEXTS, build_zip

MD5, SHA256 = hashlib.md5(b"").hexdigest(), hashlib.sha256(b"").hexdigest()
SENTENCE = "The ferry left the harbour at dawn with forty passengers and the mail on board"
TETML = (
    "<TET xmlns='http://www.pdflib.com/XML/TET5/TET-5.0'><Document filename='a.pdf'><Pages><Page><Content>"
    "<Word><Text>ferry</Text></Word></Content></Page></Pages></Document></TET>"
)


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.tetml", TETML, "TETML is not supported"),
        ("a.xml", "<ocr><p><b><l><w x='1 2 3 4'>ferry</w></l></b></p></ocr>", "MiniOCR is not supported"),
        ("a.xml", "<scan><token x='1'>ferry</token></scan>", "unknown XML with the root <scan>"),
        ("a.xml", "<scan><token value='ferry'/></scan>", "unknown XML"),
        ("a.xml", "<record><title>Ferry</title><fulltext>It left</fulltext></record>", "unknown XML"),
        ("a.xml", f"<batch><issue><story>{SENTENCE}</story></issue></batch>", "unknown XML"),
        ("a.json", '[[[[0, 0], [9, 9]], "ferry", 0.9]]', "unknown JSON"),
        ("a.json", '{"result": {"rec_texts": ["ferry"]}, "filename": "a.png"}', "unknown JSON"),
        ("a.json", json.dumps({"date": "1871", "response": SENTENCE}, indent=1), "unknown JSON"),
        ("a.json", json.dumps({"date": "1871", "items": SENTENCE.split() * 4}, indent=1), "unknown JSON"),
        ("a.json", '{"path": "a.tif", "output": "ferry"}', "unknown JSON"),
        ("a.json", '{"SourceFile": "a.tif", "Fi', "malformed or unknown JSON"),
        ("a.dat", SENTENCE, "named .txt"),
        ("a", "Паром ушёл".encode("utf-16"), "named .txt"),
        ("a.box", "T 1 2 3 4 0\n", "box format"),
        ("a.djvu", b"AT&TFORM\0\0", "djvutoxml"),
        ("a.epub", build_zip({"1.html": f"<html><body>{SENTENCE}</body></html>"}), "e-books"),
        ("a.feather", b"ARROW1\0\0\1\2\3", "save it as Parquet"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "bytes",
)
def test_a_file_that_may_hold_ocr_is_rejected(read_input, name, content, reason):
    result = read_input({name: content})
    assert reason in result.reason
    assert not result.articles


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.txt", f"sha256 (1.jp2) = {SHA256}\nsha256 (2.jp2) = {SHA256}\n", "checksum list"),
        ("a.txt", f"# made on Monday\r\n{MD5} *page one.tif\r\n".encode("utf-16"), "checksum list"),
        ("a.txt", f"alto/1.xml\t5120\t{MD5.upper()}\n" * 3000, "checksum list"),
        ("MD5SUMS", f"{MD5}  1.tif\n", "checksum list"),
        ("1.tif.md5", MD5, "checksum list"),
        ("a.txt", "scans/1.tif\nscans/2.tif\n", "file list"),
        ("a.txt", '001="Arial-Normal-1252",5.000,(0,0,0),regular,regular\n', "font list"),
        ("run.log", SENTENCE, "log file"),
        ("a.json", '[{"SourceFile": "1.jp2", "File": {"FileType": "JP2", "ImageWidth": 9}}]', "without OCR"),
        ("a.json", json.dumps({"lccn": "sn1", "description": SENTENCE}, indent=1), "without OCR"),
        ("a.json", json.dumps({"path": "1.tif", "reason": SENTENCE}, indent=1), "without OCR"),
        ("a.json", json.dumps({"md5": MD5, "log": [f"warning: {SENTENCE}"]}, indent=1), "without OCR"),
        ("a.json", "[[1, 2], [3, 4]]", "without OCR"),
        ("a_hocr_pageindex.json.gz", gzip.compress(b"[[0, 9, 0, 99]]"), "metadata"),
        ("a_meta.xml", "<metadata><ocr>tesseract 5</ocr></metadata>", "metadata"),
        ("a.xml", f"<mods><abstract>{SENTENCE}</abstract></mods>", "without OCR"),
        ("a.xml", "<files><file name='1.tif' md5='ab'/></files>", "without OCR"),
        ("a.xml", "<batch name='b'><issue>./1/1.xml</issue></batch>", "batch manifest"),
        ("a.bin", random.Random(0).randbytes(999), "binary"),
        ("a.done", "", "empty"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "bytes",
)
def test_a_file_that_evidently_holds_no_ocr_is_skipped(read_input, name, content, reason):
    [outcome] = read_input({name: content}).outcomes.values()
    assert outcome.outcome == "not_text"
    assert reason in outcome.reason


@pytest.mark.parametrize("text", [f"{MD5}  1.tif\n{SENTENCE}", "# 12 Harbour Street", "See plate 1.tif"])
def test_text_that_only_resembles_a_list_is_read(read_input, text):
    assert read_input({"a.txt": text}).article.text == text


def test_zip_names_in_utf8_without_the_flag_match_their_mets(read_input):
    files = {"@@.xml": ISSUE["1.xml"], "2.xml": ISSUE["2.xml"]}
    files["mets.xml"] = ISSUE["mets.xml"].replace("./1.xml", "./%C3%A9.xml")
    # zipfile sets the flag for a name that is not ASCII, so the bytes are replaced afterwards.
    result = read_input({"d.zip": build_zip(files).replace(b"@@.xml", "é.xml".encode())})
    assert result.texts == ISSUE_TEXTS
    assert result.statuses["d.zip!é.xml"] == "read"


def test_zip_names_in_cp437_are_decoded_as_cp437(read_input):
    archive = build_zip({"@.txt": "ferry"}).replace(b"@.txt", "é.txt".encode("cp437"))
    assert read_input({"d.zip": archive}).texts == {"d/é": "ferry"}


def test_a_deflate64_member_is_rejected_by_name(read_input):
    archive = bytearray(build_zip({"a.txt": "ferry", "b.txt": "harbour"}))
    # The method is at offset 8 of a local header, and at offset 10 of a central directory header.
    for offset in (8, archive.index(b"PK\1\2") + 10):
        struct.pack_into("<H", archive, offset, 9)
    result = read_input({"d.zip": bytes(archive)})
    assert "Deflate64" in result.reason
    assert "corrupt" not in result.reason
    assert result.texts == {"d/b": "harbour"}
