"""Derives ids, truth pairing names and grouping keys from paths."""

import functools
import posixpath
import re
import unicodedata

_COMPRESSION_SUFFIX = re.compile(r"\.(gz|bz2|xz)$", re.IGNORECASE)
_ARCHIVE_SUFFIX = re.compile(r"(\.(zip|tar|tgz|tbz2?|txz))?(\.(gz|bz2|xz))?$", re.IGNORECASE)
# Tools name their output after the format, or append an extension to the name of the image.
_FORMATS = r"\.(?:page|tei|tiff?|jp2|jpe?g|png|pdf)|[._-](?:alto|c?hocr|abbyy|djvu)|_hocr_searchtext"
_FORMAT_SUFFIX = re.compile(rf"(?<=[^/])(?:{_FORMATS}){{1,4}}$", re.IGNORECASE)
_TOOLS = (
    r"[._-](?:tesseract|tess|kraken|calamari|ocropus|textract|finereader|transkribus|paddleocr|easyocr)"
    r"|\.(?:pred|nrm|bin|azure|vision|gcv)|[.-]?output-1-to-1"
)
_TOOL_SUFFIX = re.compile(rf"(?<=[^/])(?:{_FORMATS}|{_TOOLS}){{1,4}}$", re.IGNORECASE)
# The Internet Archive's `_text.pdf`, `_bw.pdf` and `_daisy.zip`, and alto2txt's `_metadata.xml`.
_COMPANION_SUFFIX = re.compile(r"(?<=[^/])_(?:text|bw|daisy|metadata)$")
_FORMAT_DIRECTORY = re.compile(
    r"(?<![^/])(?:(?:alto|page|abbyy)(?:[-_]?xml)?|xml|h?ocr|txt|(?:plain|full)?[-_]?texts?"
    r"|pdfs?|tsv|json|html|md|markdown|tei|djvu)/",
    re.IGNORECASE,
)
_ISSUE_MARKER = re.compile(r"(?:^|[._-])(?:mets|didl|manifest)$|^mets[._-]")
_COMPILED_DOCUMENT_SUFFIXES = (".pdf", ".djvu", ".epub", ".mobi", "_daisy.zip")
_TABLE_EXTENSIONS = (".csv", ".tsv", ".jsonl", ".ndjson", ".parquet")
_UNSUPPORTED_CONTAINER_EXTENSIONS = (".7z", ".rar", ".zst", ".xlsx", ".xls", ".ods")
_IMAGE_EXTENSIONS = frozenset(
    (
        ".tif",
        ".tiff",
        ".jp2",
        ".j2k",
        ".jpx",
        ".jpg",
        ".jpeg",
        ".png",
        ".gif",
        ".bmp",
        ".webp",
        ".pdf",
        ".djvu",
    )
)
_TRUTH = r"(?:gt|truth|ground[-_]?truth)"
# After a dot, a marker may include an engine's name, as in `.some-ocr`. After `_` or `-` it must end the
# stem, or `the_truth_about_1` and `the_truth_about_2` would have the same pairing name.
_MARKER = re.compile(
    rf"(?<=[^/])(?:\.(?:[a-z][^./]*?[-_])??(?P<dotted>{_TRUTH}|ocrd?)(?:[-_][^./]*)?|[-_](?P<joined>{_TRUTH}|ocr))"
    r"(?:\.[^/]*)?$",
    re.IGNORECASE,
)


def strip_compression_suffix(name: str) -> str:
    """The name without `.gz`, `.bz2` or `.xz`."""
    return _COMPRESSION_SUFFIX.sub("", name)


def is_archive(name: str) -> bool:
    """Whether `name` has a zip or tar extension."""
    return _ARCHIVE_SUFFIX.sub("", name, count=1) != strip_compression_suffix(name)


def is_table(name: str) -> bool:
    """Whether `name` has the extension of a supported table format."""
    return get_extension(name) in _TABLE_EXTENSIONS


def is_container(name: str) -> bool:
    """Whether `name` has the extension of any archive or table, supported or not."""
    return is_archive(name) or is_table(name) or get_extension(name) in _UNSUPPORTED_CONTAINER_EXTENSIONS


def is_image(name: str) -> bool:
    """Whether `name` has the extension of an image or a PDF."""
    return get_extension(name) in _IMAGE_EXTENSIONS


def is_pdf(name: str) -> bool:
    return get_extension(name) == ".pdf"


def is_compiled_document(name: str) -> bool:
    """Whether `name` is that of a PDF, DjVu file or e-book, which is usually made from the OCR beside it."""
    return strip_compression_suffix(name).lower().endswith(_COMPILED_DOCUMENT_SUFFIXES)


@functools.lru_cache(maxsize=64)
def get_extension(name: str) -> str:
    """The final extension under any compression, in lower case and with its dot."""
    return _split_extension(strip_compression_suffix(name))[1].lower()


def get_stem(name: str) -> str:
    """`name` without its compression suffix and final extension. Directories are kept."""
    return _split_extension(strip_compression_suffix(name))[0]


def _split_extension(name: str) -> tuple[str, str]:
    # The Internet Archive's `x_abbyy.gz` has no other extension, and `x` can contain dots.
    return (name, "") if name.endswith("_abbyy") else posixpath.splitext(name)


def get_pairing_name(stem: str) -> str:
    """The key that matches OCR to its truth: `a/x.gt.page`, `a/x.ocr` and `a/x_djvu` all give `a/x`."""
    return _TOOL_SUFFIX.sub("", _MARKER.sub("", stem))


def is_marked_truth(name: str) -> bool:
    """Whether a file's name carries a marker such as `.gt`, `.truth` or `_gt`."""
    marker = _MARKER.search(name)
    return marker is not None and (marker["dotted"] or marker["joined"]).lower() not in ("ocr", "ocrd")


def to_address(path: str) -> str:
    """The canonical path for resolving METS references. Windows ignores letter case, and macOS decomposes accents."""
    return unicodedata.normalize("NFC", strip_compression_suffix(posixpath.normpath(path)).lower())


def strip_format_directories(path: str) -> str:
    """`path` without the directories that are named after a format, such as `alto/`."""
    return _FORMAT_DIRECTORY.sub("", path)


@functools.lru_cache(maxsize=64)
def get_grouping_key(source: str) -> str:
    """The key that the formats of one page share, as do an alto2txt text file and its metadata.

    Directories and suffixes that name a format are ignored: `alto/1.xml` and `txt/1_djvu.txt` have the same key.
    """
    stem = _split_extension(strip_format_directories(to_address(source)))[0]
    return _COMPANION_SUFFIX.sub("", _FORMAT_SUFFIX.sub("", stem))


def get_directory_key(path: str) -> str:
    """The grouping key of the directory that contains `path`. It ends in `/`, unlike the key of a file."""
    return f"{get_grouping_key(path).rpartition('/')[0]}/"


def list_issue_keys(path: str) -> list[str]:
    """The keys that a PDF or text of a whole issue may have, if the issue's METS is at `path`.

    They include the directory key if the name of the METS shows that its directory holds only this issue.
    """
    directory, separator, stem = get_grouping_key(path).rpartition("/")
    issue_name, directory_name = _ISSUE_MARKER.sub("", stem), directory.rpartition("/")[2]
    keys = [directory + separator + issue_name] if issue_name else []
    if issue_name in ("", directory_name) or not separator:
        names = [f"{directory}{separator}{name}" for name in (directory_name, "issue") if name]
        keys += [*names, *filter(None, [directory]), f"{directory}/"]
    return list(dict.fromkeys(keys))


def get_member_name(archive: str, member: str, is_input: bool) -> str:
    """The relative name that `member` would have if `archive` were extracted in its own directory."""
    directory = _ARCHIVE_SUFFIX.sub("", archive, count=1)
    relative_path = member.removeprefix(f"{posixpath.basename(directory)}/")
    return relative_path if is_input else f"{directory}/{relative_path}"


def make_slug(text: str) -> str:
    """`text` in characters that are safe in a file name."""
    return re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFC", text)).strip("-")
