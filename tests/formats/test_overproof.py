from collections import Counter
from statistics import mean

import pytest
from rapidfuzz.distance import Levenshtein

import ocraudit
from ocraudit.core.errors import InputError
from ocraudit.core.settings import ColumnSettings, ReaderSettings
from ocraudit.formats import overproof
from ocraudit.formats.records import Article, RejectedRecord

SAMPLE = """\
*$*OVERPROOF*$* 71 year 1843 type Article ILLUSTRATED  title The Town Crier aid 71
Tbe mayor re-||@@||The mayor re-||@@||Toe mayor re-
signcd.||@@||signed.||@@||signal.

*$*OVERPROOF*$* 72 year 1901 type Advertising title https://example.org/scan.pdf
S0AP||@@||SOAP
"""


def read_records(text):
    return list(overproof.read_overproof(text, "/in/set.txt", "set"))


def test_the_second_column_is_truth_and_the_header_is_metadata():
    first, second = read_records(SAMPLE)
    assert (first.text, first.truth) == ("Tbe mayor re-\nsigncd.", "The mayor re-\nsigned.")
    assert (first.article_id, first.year, first.kind) == ("set_71", 1843, "article")
    assert first.publication == "The Town Crier"
    assert second == Article(
        "set_72", "/in/set.txt", "S0AP", "SOAP", holds_truth=True, year=1901, kind="advertising"
    )


def test_a_placeholder_year_is_null():
    for year in ("0000", "9999", "?"):
        assert read_records(SAMPLE.replace("1843", year))[0].year is None


def test_the_correction_replaces_the_ocr_if_selected():
    settings = ReaderSettings(columns=ColumnSettings(text="correction"))
    first, second = overproof.read_overproof(SAMPLE, "/in/set.txt", "set", settings)
    assert first.article_id == "set_71"
    assert (first.text, first.truth) == ("Toe mayor re-\nsignal.", "The mayor re-\nsigned.")
    assert second == RejectedRecord("/in/set.txt", "line 6: article 72 has no third column to read")


def test_a_settings_file_selects_the_correction(tmp_path):
    path, config = tmp_path / "set.txt", tmp_path / "settings.toml"
    path.write_text(SAMPLE)
    config.write_text('reading.columns.text = "correction"')
    assert next(ocraudit.read(path, config=config)).text == "Toe mayor resignal."
    config.write_text('reading.columns.text = "corrected"')
    with pytest.raises(InputError, match="no 'corrected' column"):
        list(ocraudit.read(path, config=config))


def test_only_a_file_that_starts_with_the_header_prefix_is_detected():
    assert overproof.is_overproof(b"\xef\xbb\xbf\r\n" + SAMPLE.encode())
    assert not overproof.is_overproof(b"Headers start with *$*OVERPROOF*$*")


def test_a_number_used_twice_gives_two_ids():
    ids = [article.article_id for article in read_records(SAMPLE + SAMPLE)]
    assert ids == ["set_71", "set_72", "set_71_2", "set_72_2"]


def test_a_line_without_truth_rejects_only_its_article():
    rejected, article = read_records(SAMPLE.replace("signcd.||@@||signed.||@@||signal.", "signcd."))
    assert rejected == RejectedRecord(
        "/in/set.txt", "line 3: no '||@@||' between OCR and truth in article 71"
    )
    assert article.text == "S0AP"


def test_the_published_sets_give_the_known_bands(data):
    files = sorted((data / "pairs/overproof").iterdir())
    articles = [
        article
        for file in files
        for article in overproof.read_overproof(file.read_text("utf-8"), str(file), file.stem)
    ]
    similarities = [
        Levenshtein.normalized_similarity(
            article.text, article.truth, processor=lambda text: " ".join(text.lower().split())
        )
        for article in articles
    ]
    assert len({article.article_id for article in articles}) == 208
    bands = Counter(1 + sum(value <= threshold for threshold in (0.9, 0.8, 0.7)) for value in similarities)
    assert bands == {1: 154, 2: 38, 3: 12, 4: 4}
    assert round(mean(similarities), 5) == 0.91935
