"""Positive evidence that a file holds no OCR. Each function returns the file's type, or None without such evidence."""

import json
import posixpath
import re
from collections.abc import Iterable, Iterator

from ocraudit.formats import markup, naming

type Field = tuple[str, str]
"""The name of a JSON key, XML element or attribute, in lower case, and its string value."""

_REASONS_BY_EXTENSION = {
    extension: reason
    for reason, extensions in {
        "checksum list": ".md5 .md5sum .sha .sha1 .sha256 .sha512 .sfv .sum .sig",
        "log file": ".log",
        "schema or style sheet": ".xsd .dtd .rng .sch .xsl .xslt .css",
        "script or configuration": ".py .sh .bat .ps1 .js .ini .cfg .conf .toml .yml .yaml .properties",
        "metadata file": ".xmp .mrc .torrent .cff .bib .ris .osd",
    }.items()
    for extension in extensions.split()
}
# The metadata files of the Internet Archive, of ExifTool, and of `degrade`.
_METADATA_NAME = re.compile(
    r"_(meta|metasource|files|reviews|scandata|marc|dc)\.xml$|_meta\.sqlite$"
    r"|_(page_numbers|pageindex|events|exif)\.json$|^_(manifest|channel)\.json$"
)
_HASH = r"[0-9a-fA-F]{32,128}"
_FILE_NAME = r"\S+\.(?i:tiff?|jp2|jpe?g|png|pdf|xml|txt|html?|hocr|json|zip|gz)"
_LIST_LINE_PATTERNS = {
    "checksum list": re.compile(
        rf"\\?{_HASH}([ \t,;|].*)?|[\w/-]+ ?\(.+\) ?= ?{_HASH}|{_FILE_NAME} [0-9a-fA-F]{{8}}"
        rf"|\S+[ \t,;|:=](\s*\d+[ \t,;|])?\s*{_HASH}([\t,;|].*)?"
    ),
    "file list": re.compile(rf"{_FILE_NAME}([ \t,;|]+\d+)*"),
    "font list": re.compile(r'\d+="[^"]*",[\d.]+,\(\d+,\d+,\d+\)(,.*)?'),
}
_COMMENT_PREFIXES = ("#", ";", "%%")
_MAX_LIST_LINE_CHARS = 1024

_METADATA_ROOTS = frozenset(
    "mods modscollection mix premis dc oai_dc xmpmeta jhove fits ead textmd trpdocmetadata scandata"  # noqa: SIM905
    " schema stylesheet svg urlset".split()
)
_METADATA_NAMESPACE = re.compile(r"\{[^}]*(loc\.gov/(MARC21|premis|mix|mods)|info:lc/xmlns/premis)")
_METADATA_NAME_PATTERN = re.compile(
    r"sourcefile|exiftool|@context|identifier|lccn|issn|publisher|creator|md5|sha\d+|checksums?|mimetype"
    r"|file_?(name|size)|path|[pd]pi|date_?issued|title(_\w\w)?|date|config(uration)?|settings|manifest|metadata"
)
_OCR_NAME_PATTERN = re.compile(
    r".*(text|transcri).*(?<!context)|.*ocr|contents?|body|markdown|md|html|chars?|words?|lines?|p|paragraphs?"
    r"|strings?|unicode|w|responses?|results?|outputs?|predictions?|answers?|pages?"
)
_DESCRIPTIVE_NAME_PATTERN = re.compile(
    r".*(title|description|note|comment|rights|licen[cs]e|attribution|label|abstract|reason).*|why"
)
_MESSAGE_PREFIXES = ("warning: ", "Warning: ", "error: ", "Error: ")
_MIN_PROSE_WORDS = 12
_MIN_WORD_LIST_LENGTH = 50
_LETTER = re.compile(r"[^\W\d_]")


def classify_name(name: str) -> str | None:
    """The type of a file that no format detects, by its `name`."""
    if _METADATA_NAME.search(posixpath.basename(naming.strip_compression_suffix(name)).lower()):
        return "metadata file"
    return _REASONS_BY_EXTENSION.get(naming.get_extension(name))


def classify_lines(lines: Iterable[str]) -> str | None:
    """The type of a list of checksums, files or fonts: every line, other than comments, has that type's syntax."""
    reasons, has_entries = list(_LIST_LINE_PATTERNS), False
    for line in map(str.strip, lines):
        if line and not line.startswith(_COMMENT_PREFIXES):
            reasons = [
                reason
                for reason in reasons
                if len(line) <= _MAX_LIST_LINE_CHARS and _LIST_LINE_PATTERNS[reason].fullmatch(line)
            ]
            if not reasons:
                return None
            has_entries = True
    return reasons[0] if has_entries else None


def classify_xml(root: markup.Element) -> str | None:
    name = markup.get_local_name(root)
    is_metadata = name.lower() in _METADATA_ROOTS or _METADATA_NAMESPACE.match(root.tag)
    if is_metadata or _is_metadata(_iter_xml_fields(root)):
        return f"XML without OCR: <{name}>"
    # An NDNP batch manifest lists the paths of its issues and reels.
    child_names = {markup.get_local_name(child) for child in root.iterchildren("{*}*")}
    is_manifest = name == "batch" and child_names <= {"issue", "reel", "newspaperTitle", "encyclopediaEntry"}
    return "batch manifest" if is_manifest and root.find("*/*") is None else None


def classify_json(text: str) -> str | None:
    try:
        value = json.loads(text)
    except ValueError:
        return None
    return "JSON without OCR" if _is_metadata(_iter_json_fields("", value)) else None


def _is_metadata(fields: Iterable[Field]) -> bool:
    """Whether `fields` have no letters, or else have a metadata name and no value that may be OCR."""
    has_metadata_name, word_counts = False, dict[str, int]()
    for name, value in fields:
        has_metadata_name = has_metadata_name or bool(_METADATA_NAME_PATTERN.fullmatch(name))
        if not _LETTER.search(value):
            continue
        word_counts.setdefault(name, 0)
        if _DESCRIPTIVE_NAME_PATTERN.fullmatch(name) or value.startswith(_MESSAGE_PREFIXES):
            continue
        words = value.split()
        # File names, paths and identifiers have digits or punctuation, so a list of them is not a list of words.
        word_counts[name] += sum(map(str.isalpha, words))
        if (
            _OCR_NAME_PATTERN.fullmatch(name)
            or len(words) >= _MIN_PROSE_WORDS
            or word_counts[name] >= _MIN_WORD_LIST_LENGTH
        ):
            return False
    return has_metadata_name or not word_counts


def _iter_xml_fields(root: markup.Element) -> Iterator[Field]:
    for element in root.iter("{*}*"):
        text = " ".join(filter(None, (element.text, *(child.tail for child in element))))
        yield markup.get_local_name(element).lower(), text
        for name, value in element.items():
            yield str(name).rpartition("}")[2].lower(), str(value)


def _iter_json_fields(name: str, value: object) -> Iterator[Field]:
    if isinstance(value, dict):
        yield name, ""
        for key, child in value.items():
            yield from _iter_json_fields(key.lower(), child)
    elif isinstance(value, list):
        for child in value:
            yield from _iter_json_fields(name, child)
    else:
        yield name, value if isinstance(value, str) else ""
