import shutil

import jiwer
import pytest
from lxml import etree

from ocraudit.core.errors import OcrauditError, SettingsError
from ocraudit.noise.printing import OcrPair, Tesseract, print_and_read
from ocraudit.noise.tesseract import recognize_image
from ocraudit.noise.typesetting import typeset_column

needs_tesseract = pytest.mark.skipif(not shutil.which("tesseract"), reason="tesseract is not installed")

TEXT = (
    "The harbour board met on Tuesday evening and resolved, after considerable discussion, to deepen the "
    "northern channel before the winter. Several members objected that the estimates were incomplete, and "
    "that the merchants of the town had not been consulted about the increase in dues."
)


@needs_tesseract
@pytest.mark.parametrize(
    ("severity", "min_cer", "max_cer"), [(0, 0, 0.02), (0.55, 0.02, 0.35), (1, 0.3, 1.2)]
)
def test_errors_grow_with_severity(severity, min_cer, max_cer):
    pair = print_and_read(TEXT, severity)
    assert min_cer <= jiwer.cer(pair.truth, pair.ocr) <= max_cer


@needs_tesseract
def test_a_text_longer_than_one_scan_is_read_whole_and_in_order():
    pair = print_and_read("\n".join(f"Item {number}" for number in range(205)), 0)
    lines = pair.ocr.splitlines()
    assert len(lines) == 205
    assert [line.split()[-1] for line in lines[198:202]] == ["198", "199", "200", "201"]


@needs_tesseract
def test_alto_holds_the_words_and_no_local_path():
    alto = etree.fromstring(
        recognize_image(typeset_column("The harbour board").render_image(), "alto").encode()
    )
    assert [word.get("CONTENT") for word in alto.iter("{*}String")] == ["The", "harbour", "board"]
    assert "/" not in alto.findtext(".//{*}fileName")


@needs_tesseract
def test_a_language_that_is_not_installed_is_named():
    with pytest.raises(OcrauditError, match=r"tesseract failed.*martian"):
        print_and_read("a", 0, language="martian")


def test_a_missing_tesseract_raises_with_an_install_hint(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(OcrauditError, match="apt install tesseract-ocr"):
        print_and_read("a", 0)


def test_empty_text_gives_an_empty_pair():
    assert print_and_read(" \n", 0.5) == OcrPair("", "")


@needs_tesseract
def test_the_default_font_prints_accents_pounds_and_dashes_and_skips_a_missing_glyph():
    ocr = Tesseract().misread("The café paid £40 — or so \x03 the clerk 中 said.", 0, 0)
    assert ocr == "The café paid £40 — or so the clerk said."


@needs_tesseract
def test_a_script_that_the_font_lacks_is_rejected():
    Tesseract().check([TEXT, "中"])
    with pytest.raises(SettingsError, match=r"cannot print 中.*--font"):
        Tesseract().check([TEXT, "中文" * 10])


@needs_tesseract
def test_a_language_is_found_by_any_name_or_its_package_is_named():
    assert {Tesseract(name).language for name in ("en", "eng", "English", "en-GB")} == {"eng"}
    with pytest.raises(SettingsError, match="apt install tesseract-ocr-mri"):
        Tesseract("mi")
