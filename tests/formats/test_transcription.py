import codecs

import pytest

import ocraudit
from ocraudit.formats.records import Article
from ocraudit.formats.transcription import format_transcription

from .samples import write_files

OCR_TEXT = "# 1 Tbe ship-\nping news\n\n# article: none"
TRANSCRIPTION = format_transcription(
    Article('odd/"id" #1', "page.xml", OCR_TEXT, title="Two\nlines", pages=[3])
)


def read_truth(tmp_path, content, **options):
    table = 'id,text\n"odd/""id"" #1",ocr\n'.encode(options.get("encoding", "utf-8"))
    write_files(tmp_path, {"ocr.csv": table, "gt/renamed.txt": content})
    [article] = ocraudit.read(tmp_path / "ocr.csv", tmp_path / "gt", **options)
    return article.truth


def test_the_text_follows_its_header_line_for_line():
    assert TRANSCRIPTION.endswith(f"\n\n{OCR_TEXT}\n")
    assert "# pages: 3\n" in TRANSCRIPTION


def test_an_unedited_file_is_not_truth_despite_white_space_changes(tmp_path):
    assert read_truth(tmp_path, codecs.BOM_UTF8 + TRANSCRIPTION.replace("\n", " \r\n").encode()) is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_corrected_file_is_matched_by_the_id_in_its_header(tmp_path, encoding):
    corrected = TRANSCRIPTION.replace("Tbe", "The").replace("\n", "\r\n").encode(encoding)
    assert read_truth(tmp_path, corrected, encoding=encoding) == "# 1 The shipping news # article: none"


def test_an_unedited_file_is_truth_if_marked_as_checked(tmp_path):
    checked = TRANSCRIPTION.replace("checked: no", "checked: Yes")
    assert read_truth(tmp_path, checked.encode()).startswith("# 1 Tbe")


def test_a_malformed_header_is_rejected(tmp_path):
    with pytest.raises(ocraudit.InputError, match="header is malformed"):
        read_truth(tmp_path, TRANSCRIPTION.replace("# issued", "issued").encode())
