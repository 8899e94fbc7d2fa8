import hashlib
import io
import random
import re

import pytest

from ocraudit.core.read_ahead import ReadAheadFile
from ocraudit.core.settings import LimitSettings, ReaderSettings
from ocraudit.formats.entries import Entry, NotTextError, StorageError
from ocraudit.formats.pages import pdf

from .engine_samples import build_pdf

IMAGE = random.Random(0).randbytes(2**20)
# The standard security handler, with a user password that is not empty.
ENCRYPTION = b"/ID [<00> <00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <%s> /U <%s> >>" % (
    b"1" * 64,
    b"2" * 64,
)


class MeteredFile(io.BytesIO):
    """Counts the bytes that are read, and fails as storage does after `max_read_count` reads."""

    def __init__(self, content, max_read_count=None):
        super().__init__(content)
        self.byte_count, self.read_count, self.max_read_count = 0, 0, max_read_count

    def read(self, size=-1):
        if self.read_count == self.max_read_count:
            raise StorageError(OSError("connection reset"))
        data = super().read(size)
        self.read_count += 1
        self.byte_count += len(data)
        return data


def read_pages(file):
    return pdf.FORMAT.read(Entry("p.pdf", "p.pdf", "p.pdf", None, file, ReaderSettings(), can_seek=True))


def test_a_pdf_without_text_is_a_scan_whatever_its_size(read_input):
    [outcome] = read_input(
        {"p.pdf": build_pdf("", "", image=IMAGE)}, limits=LimitSettings(file_mb=1)
    ).outcomes.values()
    assert (outcome.outcome, outcome.reason) == ("not_text", "PDF without a text layer")


def test_the_images_of_a_scan_are_not_read():
    file = MeteredFile(build_pdf(*[""] * 8, image=IMAGE))
    with pytest.raises(NotTextError):
        read_pages(file)
    assert file.byte_count < len(IMAGE) / 4


def test_a_remote_scan_is_not_downloaded_whole():
    content, request_sizes = build_pdf(*[""] * 8, image=IMAGE), []

    def read_range(offset, byte_count):
        request_sizes.append(byte_count)
        return content[offset : offset + byte_count]

    with pytest.raises(NotTextError):
        read_pages(ReadAheadFile(read_range, len(content), lambda: None))
    assert sum(request_sizes) < len(content) / 4


def test_text_on_only_one_page_of_a_scan_is_found(read_input):
    result = read_input({"p.pdf": build_pdf("", "", "word", "", image=IMAGE, is_compressed=True)})
    assert [article.text for article in result.articles] == ["", "", "word", ""]


def test_a_storage_error_at_any_read_is_raised_as_such():
    complete_file = MeteredFile(build_pdf("one", "two", image=IMAGE[:5000], is_compressed=True))
    read_pages(complete_file)
    for max_read_count in range(complete_file.read_count):
        with pytest.raises(StorageError):
            read_pages(MeteredFile(complete_file.getvalue(), max_read_count))


def test_the_title_comes_from_the_document_information():
    content = build_pdf("one", trailer=b"/Info 99 0 R")
    # Without a valid cross-reference table, PDFium finds the objects by scanning.
    content = content.replace(b"xref\n0", b"99 0 obj\n<< /Title (Harbour Post) >>\nendobj\nxref\n0")
    assert [page.title for page in read_pages(io.BytesIO(content))] == ["Harbour Post"]


def apply_rc4(key, data):
    state, j = list(range(256)), 0
    for i in range(256):
        j = (j + state[i] + key[i % len(key)]) % 256
        state[i], state[j] = state[j], state[i]
    output, j = bytearray(), 0
    for count, byte in enumerate(data, 1):
        i = count % 256
        j = (j + state[i]) % 256
        state[i], state[j] = state[j], state[i]
        output.append(byte ^ state[(state[i] + state[j]) % 256])
    return bytes(output)


def test_a_pdf_that_only_restricts_permissions_is_read(read_input):
    # Algorithms 1, 2 and 4 of ISO 32000-1, section 7.6, for an empty user password.
    padding = bytes.fromhex("28BF4E5E4E758A4164004E56FFFA01082E2E00B6D0683E802F0CA9FE6453697A")
    key = hashlib.md5(padding + b"\x11" * 32 + (-4).to_bytes(4, "little", signed=True) + b"\0").digest()[:5]
    trailer = ENCRYPTION.replace(b"2" * 64, apply_rc4(key, padding).hex().encode())
    content = build_pdf("one two", is_compressed=True, trailer=trailer)
    stream = re.search(rb"(?s)\n5 0 obj.*?stream\n(.*?)\nendstream", content)[1]
    stream_key = hashlib.md5(key + b"\5\0\0\0\0").digest()[:10]
    assert (
        read_input({"p.pdf": content.replace(stream, apply_rc4(stream_key, stream))}).article.text
        == "one two"
    )


def corrupt_last_stream(content):
    offset = content.rindex(b"stream\nx") + 20
    return content[:offset] + b"\xff" * 8 + content[offset + 8 :]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (build_pdf("one", trailer=ENCRYPTION), "encrypted PDF"),
        (b"%PDF-1.4\nnothing\n%%EOF\n", "corrupt PDF"),
        (b"<html><body>404</body></html>", "no PDF header"),
        (b"", "empty file"),
        (build_pdf("one", "two").replace(b"/Count 2", b"/Count 3"), "corrupt PDF"),
        (corrupt_last_stream(build_pdf("one", "two", is_compressed=True)), "does not decompress"),
    ],
    ids=["encrypted", "no objects", "error page", "empty", "missing page", "corrupt stream"],
)
def test_an_unreadable_pdf_is_rejected_with_its_cause(read_input, content, reason):
    result = read_input({"p.pdf": content})
    assert not result.articles
    assert reason in result.reason


@pytest.mark.parametrize("is_compressed", [False, True])
def test_file_mb_bounds_the_content_of_a_pdf(read_input, is_compressed):
    content = build_pdf("a" * 2**20, is_compressed=is_compressed)
    assert "file_mb" in read_input({"p.pdf": content}, limits=LimitSettings(file_mb=1)).reason
