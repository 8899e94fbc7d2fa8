"""Decodes bytes with the encoding of their byte order mark (BOM), or else with `reading.encoding`."""

import codecs
import contextlib
import io
from collections.abc import Iterator
from typing import BinaryIO, TextIO

from ocraudit.core.errors import InputError
from ocraudit.core.settings import ReaderSettings

BOM = "\ufeff"
MARK_ERRORS = "ocraudit.mark"
"""An error handler like `surrogateescape`, which also accepts the bytes below 0x80 of invalid UTF-16."""

# UTF-32 is tested first, because its BOM begins with UTF-16's.
_BOM_ENCODINGS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def _mark_error(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return chr(0xDC00 + error.object[error.start]), error.end


codecs.register_error(MARK_ERRORS, _mark_error)


def describe_wrong_encoding(encoding: str, cause: object) -> str:
    return f"not {encoding} text ({cause}); give --encoding, such as cp1252 or utf-16-le"


def detect_bom_encoding(stream: BinaryIO) -> str | None:
    """The encoding that the byte order mark of `stream` states, if any. No byte is consumed."""
    prefix = _peek_prefix(stream)
    return next((name for bom, name in _BOM_ENCODINGS.items() if prefix.startswith(bom)), None)


@contextlib.contextmanager
def open_text(stream: BinaryIO, settings: ReaderSettings, errors: str = "strict") -> Iterator[TextIO]:
    """Read `stream` as text with "\\n" at every line end, and leave it open."""
    bom_encoding = detect_bom_encoding(stream)
    encoding = bom_encoding or settings.encoding
    # The built-in handler gives the same result for UTF-8, without a Python call for each byte.
    errors = "surrogateescape" if (errors, encoding) == (MARK_ERRORS, "utf-8") else errors
    text = io.TextIOWrapper(stream, encoding, errors)
    try:
        yield text
    except UnicodeError as error:
        cause = getattr(error, "reason", error)
        message = describe_wrong_encoding(encoding, cause)
        if bom_encoding:
            message = f"not the {bom_encoding} text that its byte order mark states ({cause})"
        raise InputError(message) from None
    finally:
        if not stream.closed:
            text.detach()


def decode_text(data: bytes, settings: ReaderSettings, errors: str = "strict") -> str:
    """The text of a whole file, without a byte order mark and with "\\n" at every line end."""
    with open_text(io.BytesIO(data), settings, errors) as text:
        return text.read().removeprefix(BOM)


def _peek_prefix(stream: BinaryIO) -> bytes:
    if isinstance(stream, io.BufferedReader):
        return stream.peek(4)
    prefix = stream.read(4)
    stream.seek(-len(prefix), io.SEEK_CUR)
    return prefix
