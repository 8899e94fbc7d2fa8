from collections import Counter

import pytest

from ocraudit.core.errors import InputError
from ocraudit.formats import icdar

METADATA = "File;Date;Type;NbAlignedChar\r\n"
METADATA += "eng_periodical\\1.txt;1821;periodical;9\r\nfr_periodical\\1.txt;?;x;9\r\n"


def build_pair(ocr, truth):
    return f"[OCR_toInput] {ocr.replace('@', '')}\n[OCR_aligned] {ocr}\n[ GS_aligned] {truth}\n"


def read_pair(ocr, truth, source="/set/eng_periodical/1.txt"):
    return icdar.parse_pair(build_pair(ocr, truth), source, "eng_periodical/1")


def test_padding_is_removed_from_both_sides():
    article = read_pair("Tbe rnayor le@t", "The m@ayor left")
    assert (article.text, article.truth) == ("Tbe rnayor let", "The mayor left")
    assert article.article_id == article.name == "eng_periodical/1"


def test_a_span_without_truth_is_removed_from_both_sides_without_joining_words():
    article = read_pair("x;~ one junk@ twa", "####one#######two")
    assert (article.text, article.truth) == ("one twa", "one two")


def test_a_file_with_no_truth_keeps_its_text():
    unaligned = icdar.parse_pair("[OCR_toInput] some text\n[OCR_aligned] \n[ GS_aligned] ", "s", "s")
    for article in (read_pair("some text", "#########"), unaligned):
        assert (article.text, article.truth) == ("some text", None)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (build_pair("one two three", "one two"), "differ in length"),
        ("[OCR_toInput] one\n[OCR_aligned] one\n", "truncated"),
        (build_pair("a", "a") * 2, "more than one"),
    ],
)
def test_a_malformed_file_is_rejected(text, reason):
    with pytest.raises(InputError, match=reason):
        icdar.parse_pair(text, "s", "s")


@pytest.mark.parametrize(
    ("source", "language"),
    [
        ("/a/fr_monograph/3.txt", "fr"),
        ("/a.zip!DE/DE3/7.txt", "de"),
        ("/a/CZ/CZ1/7.txt", "cs"),
        ("/de/7.txt", None),
    ],
)
def test_the_language_is_inferred_from_the_directory(source, language):
    assert read_pair("a", "a", source).language == language


def test_detection_distinguishes_pairs_from_metadata():
    assert icdar.is_pair(b"\xef\xbb\xbf" + build_pair("a", "a").encode())
    assert icdar.is_metadata(METADATA.encode())
    assert not icdar.is_pair(METADATA.encode())
    assert not icdar.is_metadata(b"File;Date;Text\n")


@pytest.mark.parametrize(
    ("source", "year"),
    [
        ("/set.zip!eng_periodical/1.txt", 1821),
        ("/fr_periodical/1.txt", None),
        ("/eng_periodical/11.txt", None),
    ],
)
def test_the_year_comes_from_the_row_with_the_exact_path(source, year):
    article = read_pair("a", "a", source)
    icdar.apply_metadata(article, icdar.parse_metadata(METADATA))
    assert article.year == year


def test_metadata_in_a_parent_directory_is_found_and_reloaded_if_modified(tmp_path):
    directory = f"{tmp_path}/set/eng_periodical"
    (tmp_path / "set/eng_periodical").mkdir(parents=True)
    assert icdar.find_metadata(directory) is None
    for year in ("1821", "1822.0"):
        (tmp_path / "set/full_metadata.csv").write_text(METADATA.replace("1821", year))
        assert icdar.find_metadata(directory) == {"eng_periodical/1": int(year[:4])}


def test_the_published_periodicals_get_languages_and_years(data):
    counts = Counter()
    for file in (data / "pairs/icdar2017").glob("*/*.txt"):
        article = icdar.parse_pair(file.read_text("utf-8"), str(file), file.stem)
        icdar.apply_metadata(article, icdar.find_metadata(str(file.parent)))
        assert not {"@", "#"} & set(article.truth)
        counts[article.language, article.year is not None] += 1
    assert counts == {("en", True): 66, ("fr", True): 106, ("fr", False): 2}
