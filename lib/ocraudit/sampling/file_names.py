"""File names for article ids that are valid on Windows, macOS and Linux, and that an audit does not skip."""

import hashlib
import itertools
import ntpath
import re
import unicodedata
from collections.abc import Iterator

from ocraudit.formats.entries import NotTextError
from ocraudit.formats.naming import make_slug
from ocraudit.formats.unsupported import validate_file_name

_SUFFIX = ".gt.txt"
# In decomposed UTF-8. File systems allow 255 bytes, and a temporary name is longer than the final one.
_MAX_NAME_BYTES = 127


def make_default_name(article_id: str) -> str:
    """The id if it is short and ASCII, else a slug and a hash. An existing file may have it even if it is invalid."""
    if re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_~-]{0,119}", article_id):
        return f"{article_id}{_SUFFIX}"
    return f"{make_slug(article_id)[-60:]}-{_hash_id(article_id)[:8]}{_SUFFIX}"


def generate_file_names(article_id: str) -> Iterator[str]:
    """An infinite sequence of valid names for `article_id`, in order of preference."""
    digest = _hash_id(article_id)
    names = make_default_name(article_id), f"{make_slug(article_id)[-24:]}-{digest[:8]}{_SUFFIX}"
    yield from filter(_is_valid_name, names)
    for number in itertools.count(1):
        yield f"article-{digest[:16]}-{number}{_SUFFIX}"


def fold_file_name(name: str) -> str:
    """A key that is equal for the names that a case-insensitive or normalising file system treats as one."""
    # NTFS compares upper case, in which ı equals i; APFS compares case-folded NFD.
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", name).upper().casefold())


def _hash_id(article_id: str) -> str:
    return hashlib.sha1(article_id.encode()).hexdigest()


def _is_valid_name(name: str) -> bool:
    try:
        validate_file_name(name)
    except NotTextError:
        return False
    # `isreserved` omits COM0 and LPT0, which Windows Explorer refuses. A leading hyphen is parsed as a flag.
    if ntpath.isreserved(name) or re.match(r"-|(?i:com0|lpt0)\.", name):
        return False
    return len(unicodedata.normalize("NFD", name).encode()) <= _MAX_NAME_BYTES
