"""The text layer of a PDF, extracted with PDFium."""

import contextlib
import ctypes
import io
import re
import threading
from collections.abc import Iterator
from typing import Any, BinaryIO

from ocraudit.core.errors import InputError
from ocraudit.core.settings import LimitSettings
from ocraudit.formats import naming
from ocraudit.formats.declaration import Format
from ocraudit.formats.entries import Entry, NotTextError
from ocraudit.formats.pages.page import Box, Page, PageBuilder, Word, number_pages
from ocraudit.formats.pages.pdf_stream import PdfStream
from ocraudit.formats.pages.words import build_box

_SIGNATURE = re.compile(rb"%PDF-\d")
_TAIL_BYTES = 16 << 10
_MAX_TRAILING_BYTES = 1024
# PDFium replaces a line-end hyphen and its line break with U+0002.
_LINE_END_HYPHEN = "\x02"
_TOKEN = re.compile(rf"(?P<word>[^\s{_LINE_END_HYPHEN}]+{_LINE_END_HYPHEN}?|{_LINE_END_HYPHEN})|[\r\n]")
# Control codes are glyphs that their font does not map to Unicode.
_REPLACEMENTS = {code: "\ufffd" for code in range(0x20) if not chr(code).isspace()} | {
    ord(_LINE_END_HYPHEN): "-"
}
_PDFIUM_LOCK = threading.Lock()
"""PDFium is not thread-safe, even across documents."""


def _is_pdf(entry: Entry) -> bool:
    return bool(_SIGNATURE.match(entry.head)) or naming.get_extension(entry.name) == ".pdf"


def _read_pages(entry: Entry) -> list[Page]:
    if not _SIGNATURE.search(entry.head, 0, 1024):
        raise InputError("corrupt PDF: it has no PDF header" if entry.head else "empty file")
    limits = entry.settings.limits
    with entry.open_seekable() as file, _PDFIUM_LOCK:
        _validate_end_marker(file)
        with _open_document(PdfStream(file, limits)) as document:
            pages = number_pages(_iter_pages(document, limits), limits)
    if not any(page.words for page in pages):
        raise NotTextError("PDF without a text layer")
    return pages


def _validate_end_marker(file: BinaryIO) -> None:
    """PDFium repairs a truncated file, and would return only its first pages."""
    file.seek(max(file.seek(0, io.SEEK_END) - _TAIL_BYTES, 0))
    if b"%%EOF" not in file.read().rstrip(b"\0\t\r\n ")[-_MAX_TRAILING_BYTES:]:
        raise InputError("truncated PDF: it does not end with %%EOF")


@contextlib.contextmanager
def _open_document(stream: PdfStream) -> Iterator[Any]:
    import pypdfium2

    try:
        with contextlib.closing(pypdfium2.PdfDocument(stream)) as document:
            yield document
            # Streams are encrypted after compression. A PDF that only restricts permissions opens without a password.
            is_encrypted = pypdfium2.raw.FPDF_GetSecurityHandlerRevision(document) != -1
    except pypdfium2.PdfiumError as error:
        stream.raise_read_error()
        if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            raise InputError("encrypted PDF; decrypt it, for example with qpdf --decrypt") from None
        raise InputError(f"corrupt PDF: {error}") from None
    stream.raise_read_error()
    if stream.corrupt_offset and not is_encrypted:
        raise InputError(f"corrupt PDF: the stream at byte {stream.corrupt_offset:,} does not decompress")


def _iter_pages(document: Any, limits: LimitSettings) -> Iterator[Page]:
    from pypdfium2 import raw

    language = _read_string(raw.FPDFCatalog_GetLanguage, document)
    title = _read_string(raw.FPDF_GetMetaText, document, b"Title")
    for index in range(len(document)):
        with contextlib.closing(document[index]) as pdf_page:
            builder, (left, bottom, right, top) = PageBuilder(limits), pdf_page.get_bbox()
            text_page = pdf_page.get_textpage()
            if text_page.count_chars() > limits.text_chars:
                cause = f"page {index + 1} is longer than {limits.text_chars:,} characters"
                raise InputError(f"{cause}; raise reading.limits.text_chars to read it")
            with builder.open_block(None):
                for line in _iter_lines(text_page, (left, top), language):
                    builder.add_words(line)
        page = builder.build_page(size=(right - left, top - bottom))
        page.title = title
        yield page


def _read_string(function: Any, *arguments: object) -> str | None:
    """The UTF-16 value of a PDFium getter, which returns the size of the buffer that it needs."""
    byte_count = function(*arguments, None, 0)
    buffer = (ctypes.c_ushort * (byte_count // 2))()
    function(*arguments, buffer, byte_count)
    return " ".join(bytes(buffer).decode("utf-16-le", "replace").replace("\0", " ").split()) or None


def _iter_lines(text_page: Any, origin: tuple[float, float], language: str | None) -> Iterator[list[Word]]:
    from pypdfium2 import raw

    handle, rectangle = text_page.raw, raw.FS_RECTF()

    def read_box(first_index: int, last_index: int) -> Box | None:
        xs, ys = [], []
        for index in (first_index, last_index):
            if raw.FPDFText_GetLooseCharBox(handle, index, rectangle):
                xs += [rectangle.left - origin[0], rectangle.right - origin[0]]
                ys += [origin[1] - rectangle.top, origin[1] - rectangle.bottom]
        return build_box(xs, ys)

    # `get_text_range` drops characters, so that its indices are not those of the boxes.
    codes = [raw.FPDFText_GetUnicode(handle, index) for index in range(text_page.count_chars())]
    line: list[Word] = []
    for match in _TOKEN.finditer("".join([chr(code) if code <= 0x10FFFF else "\0" for code in codes])):
        if token := match["word"]:
            # A character outside the Basic Multilingual Plane can be two surrogates.
            text = (
                token.translate(_REPLACEMENTS)
                .encode("utf-16-le", "surrogatepass")
                .decode("utf-16-le", "replace")
            )
            line.append(Word(text, box=read_box(match.start(), match.end() - 1), language=language))
        if not token or token.endswith(_LINE_END_HYPHEN):
            yield line
            line = []
    yield line


FORMAT = Format("pdf", _is_pdf, _read_pages, image_extensions=(".pdf",))
