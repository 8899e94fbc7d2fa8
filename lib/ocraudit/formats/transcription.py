"""The file that a transcriber corrects: a header that identifies the page, then the OCR with its line breaks."""

import hashlib
import json
import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from pydantic_core import from_json

from ocraudit.core.errors import InputError
from ocraudit.core.settings import ReaderSettings
from ocraudit.formats.declaration import Format
from ocraudit.formats.decoding import decode_text
from ocraudit.formats.entries import Entry, NotTextError
from ocraudit.formats.records import Article

_FIRST_LINE = "# ocraudit transcription"
_SIGNATURE = f"{_FIRST_LINE}\n".encode()
_INSTRUCTIONS = (
    "Correct the text below until it matches the page, keeping its lines and spelling.",
    "If it needs no change, say so by changing 'no' to 'yes' on the next line.",
)
_HEADER = re.compile(r"\A(?:#.*\n)+?# issued: *(?P<issued>\w+) *$", re.MULTILINE)
_FIELD = re.compile(r"^# (article|checked|checksums):(.*)$", re.MULTILINE)
_PREFIX_COUNT = 8
# A full disk ends a file at a multiple of its block size.
_BLOCK_BYTES = 4096


class Transcription(NamedTuple):
    article_id: str
    body: str
    issued_digest: str
    """The digest of the OCR that the file was written with."""
    checksums: list[str]
    """`_compute_checksums` of that OCR. Empty if the header lacks the line, which is optional."""
    is_checked: bool

    def matches_text(self, text: str) -> bool:
        """Whether the file was written with `text`, apart from white space."""
        return self.issued_digest == _compute_digest(text)


def format_transcription(article: Article) -> str:
    fields = {
        "article": _quote_id(article.article_id),
        "publication": article.publication,
        "date": article.date or article.year,
        "title": article.title,
        "source": article.source,
        "pages": ", ".join(map(str, article.pages)),
        "regions": ", ".join(article.regions),
    }
    lines = [f"{name}: {' '.join(str(value).splitlines())}" for name, value in fields.items() if value]
    checksums = _compute_checksums(article.text, len(_collapse_spaces(article.text)))
    lines += [*_INSTRUCTIONS, "checked: no", f"checksums: {' '.join(checksums)}"]
    lines.append(f"issued: {_compute_digest(article.text)}")
    return "".join([f"{_FIRST_LINE}\n", *(f"# {line}\n" for line in lines), f"\n{article.text.strip()}\n"])


def parse_transcription(text: str) -> Transcription:
    """Split a decoded file into its header's fields and its body. Raises InputError for a malformed header."""
    text = text.lstrip()
    header = _HEADER.match(text)
    fields = {name: value.strip() for name, value in _FIELD.findall(header[0])} if header else {}
    if not header or "article" not in fields:
        raise InputError(
            "transcription header is malformed; restore its 'article:' and 'issued:' lines, "
            "or run `ocraudit sample` again if the file is truncated"
        )
    try:
        article_id = str(from_json(fields["article"]))
    except ValueError:
        raise InputError("the transcription's 'article:' line needs the id in double quotes") from None
    body, checksums = text[header.end() :].strip(), fields.get("checksums", "").split()
    is_checked = fields.get("checked", "").lower() == "yes"
    return Transcription(article_id, body, header["issued"], checksums, is_checked)


def repair_transcription(data: bytes, article: Article) -> bytes:
    """The existing file `data` of `article`, completed if it is truncated, and with its id escaped if that is lost.

    No edit is discarded: a file is completed only if all of its text is a prefix of `article.text`.
    """
    content = format_transcription(article).encode()
    body, complete_body = (file.partition(b"\n\n")[2] for file in (data, content))
    if _SIGNATURE.startswith(data[: len(_SIGNATURE)]):
        has_no_text = all(line.startswith(b"#") for line in data.splitlines() if line)
        is_prefix = len(body) < len(complete_body) and complete_body.startswith(body)
        if is_prefix and (_appears_truncated(data) if body else has_no_text and not _is_checked(data)):
            return content
    if (unescaped_id := replace_line_separators(article.article_id)) != article.article_id:
        old_line = f"# article: {json.dumps(unescaped_id, ensure_ascii=False)}"
        return data.replace(old_line.encode(), f"# article: {_quote_id(article.article_id)}".encode(), 1)
    return data


def replace_line_separators(article_id: str) -> str:
    """`article_id` as it is in a header that was written without escapes: a space replaces each line separator."""
    return re.sub("[\x85\u2028\u2029]", " ", article_id)


def _quote_id(article_id: str) -> str:
    """A JSON string on one line. It is ASCII if an editor might remove, replace or recompose a character."""
    is_stable = article_id.isprintable() and unicodedata.is_normalized("NFC", article_id)
    return json.dumps(article_id, ensure_ascii=not is_stable)


def _detect_transcription(entry: Entry) -> bool:
    """Includes a file that is truncated within its first line, which would otherwise be plain text."""
    is_partial_signature = bool(entry.head) and _SIGNATURE.startswith(entry.head)
    is_partial_signature &= entry.name.endswith(".gt.txt")
    return is_partial_signature or entry.ascii_prefix.startswith(_FIRST_LINE.encode())


def _read_transcription(entry: Entry) -> list[Article]:
    """The corrected text as truth. Raises NotTextError for an unedited, unchecked file, which is still the OCR."""
    data = entry.read_bytes()
    if _appears_truncated(data):
        raise InputError(
            f"the transcription is not checked, and seems truncated at {len(data):,} bytes; "
            "run `ocraudit sample` again to restore it, or set 'checked: yes' if it is complete"
        )
    try:
        # `format_transcription` output is saved as UTF-8, regardless of `reading.encoding`.
        text = decode_text(data, ReaderSettings())
    except InputError:
        text = decode_text(data, entry.settings)
    file = parse_transcription(text)
    if file.matches_text(file.body) and not file.is_checked:
        raise NotTextError("a transcription that is not yet corrected or checked")
    return [
        Article(
            file.article_id,
            entry.source,
            "",
            file.body,
            holds_ocr=False,
            holds_truth=True,
            pairs_by_id_only=True,
        )
    ]


def _is_checked(data: bytes) -> bool:
    return bool(re.search(rb"^# checked: *yes", data, re.MULTILINE | re.IGNORECASE))


def _appears_truncated(data: bytes) -> bool:
    """Whether an unchecked file ends as an interrupted write does, and nothing shows that it was edited.

    Such a write ends within a line, or at a block boundary. A byte order mark or CRLF shows an editor's save.
    """
    if not data.startswith(_SIGNATURE) or (data.endswith(b"\n") and len(data) % _BLOCK_BYTES):
        return False
    with suppress(InputError):
        file = parse_transcription(decode_text(data, ReaderSettings(), "ignore"))
        return not file.is_checked and not file.matches_text(file.body) and _may_be_issued_prefix(file)
    return False


def _may_be_issued_prefix(file: Transcription) -> bool:
    """False if the checksums prove that the body is not a proper prefix of the issued text."""
    if not file.checksums or not re.fullmatch(r"[0-9]{1,12}", file.checksums[0]):
        return True
    issued_length = int(file.checksums[0])
    checksums = _compute_checksums(file.body, issued_length)
    return len(_collapse_spaces(file.body)) < issued_length and checksums == file.checksums[: len(checksums)]


def _compute_checksums(text: str, issued_length: int) -> list[str]:
    """`issued_length`, then a digest of each prefix of `text` that has 1/8, 2/8, ... 7/8 of that length."""
    text = _collapse_spaces(text)
    ends = (issued_length * index // _PREFIX_COUNT for index in range(1, _PREFIX_COUNT))
    return [str(issued_length), *(_compute_digest(text[:end])[:4] for end in ends if end <= len(text))]


def _compute_digest(text: str) -> str:
    return hashlib.sha1(_collapse_spaces(text).encode(errors="replace")).hexdigest()[:12]


def _collapse_spaces(text: str) -> str:
    """Removes the differences in white space, which editors change automatically."""
    return " ".join(text.split())


FORMAT = Format("transcription", _detect_transcription, _read_transcription)
