"""Classifies the files that no format reads. One is skipped (NotTextError) only on evidence, and else rejected."""

import posixpath
import re

from ocraudit.core.errors import InputError
from ocraudit.formats import markup, naming, sidecars
from ocraudit.formats.decoding import decode_text
from ocraudit.formats.entries import HEAD_BYTES, Entry, NotTextError

_SYSTEM_FILE_PATTERN = re.compile(r"(^|/)(\.[^/]|__MACOSX/|(thumbs\.db|desktop\.ini)$|~\$)", re.IGNORECASE)
_METADATA_FILE_PATTERN = re.compile(
    r"(?i:(.*[\W_])?read_?me([\W_].*)?|(licen[cs]e|copying)([-._](mit|apache|cc|gpl|bsd).*)?(\.txt|\.md|\.html|\.pdf)?"
    r"|(changelog|changes|contributing|notice|authors|citation|code_of_conduct)\.md"
    r"|.*\.\w+_meta\.txt"
    r"|(tag)?manifest(-(md5|sha\d+))?\.txt|bagit\.txt|bag-info\.txt|(md5|sha\d+|check)sums?\.txt)"
    r"|(.*[\W_])?LICEN[CS]E\.txt"
    r"|(CHANGELOG|CHANGES|CONTRIBUTING|NOTICE|AUTHORS|CITATION|VERSION)(\.html)?|CHANGELOG\.txt|Makefile|_SUCCESS"
)
_IMAGE_SIGNATURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|II[*+]\0|MM\0[*+]|\0\0\0\x0cjP  |\xffO\xffQ|GIF8[79]a.{0,8}\0|%PDF-\d"
)
_IMAGE_REASON = "image or PDF"
_OFFICE_EXTENSIONS = (".xlsx", ".xls", ".ods", ".docx", ".doc", ".odt", ".rtf")
_CONVERSION_HINT = "convert it to ALTO, PAGE or hOCR"
_EBOOK_REASON = "e-books are not supported; use the OCR that it was made from"
_DJVU_REASON = "DjVu may have a text layer, which is not supported; export it with djvutoxml"
_REASONS_BY_EXTENSION = {
    **dict.fromkeys((".xml", ".alto", ".hocr"), "malformed XML: it does not start with an element"),
    **dict.fromkeys((".zip", ".tar", ".tgz"), "corrupt archive: it has no archive signature"),
    **dict.fromkeys(
        (".7z", ".rar", ".zst", ".warc"), "this kind of archive is not supported; use zip or tar"
    ),
    **dict.fromkeys(
        (".arrow", ".feather", ".avro", ".orc", ".sqlite", ".db", ".duckdb", ".pkl", ".pickle", ".rds"),
        "this kind of table is not supported; save it as Parquet or CSV",
    ),
    ".box": f"Tesseract's box format is not supported; {_CONVERSION_HINT}",
}
_XML_FORMATS_BY_ROOT = {
    "tet": "TETML",
    "ocr": "MiniOCR",
    "bl_newspaper": "British Library BLN XML",
    "ukp": "Gale UKP XML",
    "pdf2xml": "pdftohtml's XML",
    "folia": "FoLiA",
}
_TEXT_EXTENSIONS = (".txt", ".html", ".htm", ".md")
_CONTROL_BYTE = re.compile(rb"[\x01-\x08\x0e-\x1a]")
_MIN_BINARY_CONTROL_SHARE = 0.02


def validate_file_name(name: str, has_reader: bool = False) -> None:
    """Raise if `name` alone excludes the file, so that it is never opened.

    `has_reader` is whether a format reads the images or PDFs that have its extension.
    """
    if _SYSTEM_FILE_PATTERN.search(name):
        raise NotTextError("hidden or system file")
    if not has_reader and naming.is_compiled_document(name) and not naming.is_pdf(name):
        raise InputError(_DJVU_REASON if naming.is_image(name) else _EBOOK_REASON)
    if not has_reader and naming.is_image(name):
        raise NotTextError(_IMAGE_REASON)
    if _METADATA_FILE_PATTERN.fullmatch(posixpath.basename(naming.strip_compression_suffix(name))):
        raise NotTextError("README, licence or manifest")
    if naming.get_extension(name) in _OFFICE_EXTENSIONS:
        raise InputError("office documents are not supported; save it as CSV or plain text")


def validate_may_be_text(entry: Entry) -> None:
    """Raise if `entry`, which no registered format detects, is neither a table nor plain text."""
    if _IMAGE_SIGNATURE.match(entry.head):
        raise NotTextError(_IMAGE_REASON)
    if entry.head.startswith(b"AT&TFORM"):
        raise InputError(_DJVU_REASON)
    if reason := _classify_list(entry):
        raise NotTextError(reason)
    has_text_extension = naming.get_extension(entry.name) in _TEXT_EXTENSIONS
    if markup.has_xml_declaration(entry.head) or (entry.root_name is not None and not has_text_extension):
        raise _create_xml_error(entry)


def create_unknown_format_error(entry: Entry) -> Exception:
    """NotTextError if there is evidence that `entry` holds no OCR, and InputError otherwise."""
    if reason := sidecars.classify_name(entry.name):
        return NotTextError(reason)
    if reason := _REASONS_BY_EXTENSION.get(naming.get_extension(entry.name)):
        return InputError(reason if entry.head else "empty file")
    # A decompressed entry cannot seek, so this file has a compression suffix and is not compressed.
    if entry.can_seek and naming.strip_compression_suffix(entry.name) != entry.name:
        return InputError(_REASONS_BY_EXTENSION[".tar"])
    if not entry.head.strip():
        return NotTextError("empty file")
    if _is_binary(entry.head):
        return NotTextError("binary file")
    if entry.ascii_prefix.startswith((b"{", b"[")):
        data = entry.read_bytes()
        markup.validate_node_count(data, entry.settings.limits, b"{[,")
        if reason := sidecars.classify_json(decode_text(data, entry.settings, errors="replace")):
            return NotTextError(reason)
        return InputError(f"malformed or unknown JSON, which may hold OCR; {_CONVERSION_HINT}")
    return InputError("text in no known format, which may be OCR; plain text has to be named .txt")


def _is_binary(head: bytes) -> bool:
    """NUL is not counted, because UTF-16 has it. A byte order mark rules out the control bytes of UTF-16."""
    control_share = len(_CONTROL_BYTE.findall(head)) / len(head)
    return control_share >= _MIN_BINARY_CONTROL_SHARE and not head.startswith((b"\xff\xfe", b"\xfe\xff"))


def _classify_list(entry: Entry) -> str | None:
    """Only the head is examined, and of most text files only the first line."""
    lines = entry.head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe").splitlines()
    complete_lines = lines[:-1] if len(entry.head) == HEAD_BYTES else lines
    return sidecars.classify_lines(line.decode("latin-1") for line in complete_lines)


def _create_xml_error(entry: Entry) -> Exception:
    root = markup.parse_xml(entry.read_bytes(), entry.settings.limits)
    name = markup.get_local_name(root)
    if format_name := _XML_FORMATS_BY_ROOT.get(name.lower()):
        return InputError(f"{format_name} is not supported; {_CONVERSION_HINT}")
    if root.find(".//{*}TextLine") is not None:
        return InputError(f"OCR wrapped in <{name}>; save each page as a file of its own")
    if reason := sidecars.classify_name(entry.name) or sidecars.classify_xml(root):
        return NotTextError(reason)
    return InputError(f"unknown XML with the root <{name}>, which may hold OCR; {_CONVERSION_HINT}")
