"""The ICDAR 2017 and 2019 post-OCR data sets: OCR and truth aligned by character, one pair per file."""

import contextlib
import csv
import functools
import io
import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from ocraudit.core import storage
from ocraudit.core.errors import InputError
from ocraudit.core.languages import parse_language_code
from ocraudit.core.settings import ReaderSettings
from ocraudit.formats import markup
from ocraudit.formats.dates import parse_date
from ocraudit.formats.declaration import Format
from ocraudit.formats.decoding import decode_text
from ocraudit.formats.records import Article

type Metadata = dict[str, int]
"""The year of each file, by its path in the set: lower case, with `/` and without the extension."""

_TAG = re.compile(r"^\[(OCR_toInput|OCR_aligned| ?GS_aligned)\] ?", re.MULTILINE)
_PADDING = "@"
_TRUTH_GAP = re.compile(r"#[#@]*")
# 2017 names its directories eng_periodical or fr_monograph; 2019 names them DE/DE3.
_LANGUAGE_DIRECTORY = re.compile(r"(?:^|[/!])(?:([a-z]{2,3})_(?:periodical|monograph)|([A-Z]{2})\d)/[^/]+$")
_COUNTRY_LANGUAGES = {"CZ": "cs"}
_METADATA_HEADER = re.compile(rb'"?File"?([;,\t])"?Date"?\1"?Type"?\1"?NbAlignedChar', re.IGNORECASE)
_METADATA_NAMES = ("full_metadata.csv", "eval_metadata.csv", "train_metadata.csv", "metadata.csv")
_MAX_SEARCH_LEVELS = 3


class IcdarArticle(NamedTuple):
    """An article whose year the assembler looks up in the data set's metadata."""

    article: Article


def is_pair(head: bytes) -> bool:
    return markup.to_ascii_view(head[:1024]).startswith((b"[OCR_toInput]", b"[OCR_aligned]"))


def parse_pair(text: str, source: str, stem: str) -> Article:
    """The pair without its alignment padding, and without the spans that have no truth."""
    _, *tokens = _TAG.split(text.lstrip())
    tags = [tag.strip() for tag in tokens[::2]]
    if len(set(tags)) < len(tags):
        raise InputError("contains more than one ICDAR pair; save each pair in a separate file")
    lines = {tag: line.rstrip("\n") for tag, line in zip(tags, tokens[1::2], strict=True)}
    if lines.get("GS_aligned") and "OCR_aligned" in lines:
        ocr, truth = _remove_padding_and_gaps(lines["OCR_aligned"], lines["GS_aligned"])
    elif "OCR_toInput" in lines and not lines.get("OCR_aligned") and not lines.get("GS_aligned"):
        # The competitions distributed their test files without truth.
        ocr, truth = lines["OCR_toInput"], None
    else:
        raise InputError("truncated or malformed ICDAR pair: no [OCR_aligned] or no [ GS_aligned] line")
    return Article(stem, source, ocr, truth, holds_truth=True, name=stem, language=_infer_language(source))


def _remove_padding_and_gaps(ocr: str, truth: str) -> tuple[str, str | None]:
    length = max(len(ocr.rstrip()), len(truth.rstrip()))
    if min(len(ocr), len(truth)) < length * 0.99:
        raise InputError(
            f"truncated or misaligned lines: they differ in length ({len(ocr)} and {len(truth)})"
        )
    # Each gap becomes a space, so that the adjacent words are not concatenated.
    aligned_ocr, aligned_truth = (
        " ".join(line[span] for span in _iter_spans_with_truth(truth, max(len(ocr), len(truth)))).replace(
            _PADDING, ""
        )
        for line in (ocr, truth)
    )
    if "#" in truth and not aligned_truth.strip():
        return ocr.replace(_PADDING, ""), None
    return aligned_ocr, aligned_truth


def _iter_spans_with_truth(truth: str, length: int) -> Iterator[slice]:
    start = 0
    for gap in _TRUTH_GAP.finditer(truth):
        if start < gap.start():
            yield slice(start, gap.start())
        start = gap.end()
    if start < length:
        yield slice(start, length)


def _infer_language(source: str) -> str | None:
    match = _LANGUAGE_DIRECTORY.search(source)
    return parse_language_code(match[1] or _COUNTRY_LANGUAGES.get(match[2], match[2])) if match else None


def is_metadata(head: bytes) -> bool:
    """Whether `head` starts the data set's table of file names and years, which contains no articles."""
    return _METADATA_HEADER.match(markup.to_ascii_view(head[:256])) is not None


def parse_metadata(text: str) -> Metadata:
    """The years in the metadata table. Rows with an unknown year (`?`) are omitted."""
    header = _METADATA_HEADER.match(markup.to_ascii_view(text[:256].encode()))
    if header is None:
        raise InputError("ICDAR metadata starts with the columns File, Date, Type and NbAlignedChar")
    years = {}
    try:
        for row in csv.reader(io.StringIO(text, newline=None), delimiter=header[1].decode()):
            with contextlib.suppress(ValueError):
                file, date, *_ = row
                if year := parse_date(date, "day-first")[1]:
                    years[_to_metadata_key(file)] = year
    except csv.Error as error:
        raise InputError(f"malformed ICDAR metadata: {error}") from None
    return years


def _to_metadata_key(path: str) -> str:
    return posixpath.splitext(re.sub(r"[\\!]", "/", path.strip().lower()).removesuffix(".gz"))[0]


def find_metadata(directory: str) -> Metadata | None:
    """The metadata in `directory` or its two parent directories, even outside the inputs."""
    for _ in range(_MAX_SEARCH_LEVELS):
        if not directory or directory.endswith(":/"):
            break
        for name in _METADATA_NAMES:
            # Missing or unreadable metadata leaves the year unknown; the text is still usable.
            with contextlib.suppress(InputError, OSError):
                file = storage.stat_input_file(f"{directory}/{name}")
                if file and (years := _load_metadata(file.source, file.size, file.modified)) is not None:
                    return years
        directory = directory.rpartition("/")[0]
    return None


@functools.lru_cache(maxsize=16)
def _load_metadata(location: str, size: int, modified: int) -> Metadata | None:
    """`size` and `modified` are part of the cache key, so that an edited table is read again."""
    with storage.open_file(location) as file:
        head = file.read(256)
        if not is_metadata(head):
            return None
        return parse_metadata(decode_text(head + file.read(), ReaderSettings(), "replace"))


def apply_metadata(article: Article, metadata: Metadata) -> None:
    """Set `article.year` from the longest path in `metadata` that is a suffix of `article.source`."""
    segments = _to_metadata_key(article.source).split("/")
    for start in range(len(segments)):
        if year := metadata.get("/".join(segments[start:])):
            article.year = year
            return


FORMAT = Format(
    "icdar",
    lambda entry: is_pair(entry.head),
    lambda entry: [IcdarArticle(parse_pair(entry.read_text(), entry.source, entry.stem))],
)
METADATA_FORMAT = Format(
    "icdar",
    lambda entry: is_metadata(entry.head),
    lambda entry: [parse_metadata(decode_text(entry.read_bytes(), entry.settings, "replace"))],
)
