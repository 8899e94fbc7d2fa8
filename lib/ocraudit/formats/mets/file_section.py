"""The fileSec of a METS: the type, role and candidate addresses of each file."""

import posixpath
import re
import urllib.parse
from typing import Literal, NamedTuple

from ocraudit.formats import naming
from ocraudit.formats.markup import Element, iter_children
from ocraudit.formats.mets.document import get_href

type ContentType = Literal["markup", "text", "pdf", "article_map", "other"]

OCR_ROLE = re.compile(r"alto|ocr|full.?text|hocr", re.IGNORECASE)

_MARKUP_EXTENSIONS = (".xml", ".alto", ".hocr", ".html", ".xhtml", ".page")
# A `#` or `?` elsewhere may belong to an unescaped file name.
_FRAGMENT = re.compile(
    rf"({'|'.join(map(re.escape, (*_MARKUP_EXTENSIONS, '.txt', '.pdf', '.gz')))})[#?].*", re.IGNORECASE
)
_FILE_SCHEME = re.compile(r"^file:(//)?(/(?=\.))?", re.IGNORECASE)
_ABSOLUTE_PATH = re.compile(r"/|[A-Za-z][\w+.-]*:")
_MAX_HREF_DIRECTORIES = 2
_ARTICLE_MAP_USE = re.compile(r"toc|olr|logical|article.?map", re.IGNORECASE)
_METADATA_ROLE = re.compile(r"amd|techmd|metadata|mix|premis", re.IGNORECASE)


class MetsFile(NamedTuple):
    content_type: ContentType
    paths: list[str]
    """The decoded reference of each FLocat, relative ones first."""
    addresses: list[str]
    """The candidate addresses of all `paths`. The first is the canonical one."""
    group: str
    """The USE, or else the ID, of its fileGrp."""
    role: str
    """The ID and USE of the file and of its groups, and its MIMETYPE."""


def read_files(root: Element, directory: str) -> dict[str, MetsFile]:
    """The files by FILEID, in document order, with addresses relative to `directory`."""
    files = {}
    for file in (file for section in iter_children(root, "fileSec") for file in section.iter("{*}file")):
        hrefs = filter(None, map(get_href, iter_children(file, "FLocat")))
        paths = sorted(map(_decode_href, hrefs), key=lambda path: bool(_ABSOLUTE_PATH.match(path)))
        groups = list(file.iterancestors("{*}fileGrp"))
        group = next(filter(None, (group.get(name) for group in groups for name in ("USE", "ID"))), "")
        role = " ".join(element.get(name, "") for element in (file, *groups) for name in ("ID", "USE"))
        media_type = file.get("MIMETYPE", "").lower()
        content_type = _classify_file(paths, file.get("USE") or group, role, media_type)
        candidates = (_list_addresses(directory, path) for path in paths if content_type != "other")
        addresses = list(dict.fromkeys(address for candidate in candidates for address in candidate))
        files[file.get("ID", "")] = MetsFile(content_type, paths, addresses, group, f"{role} {media_type}")
    return files


def _classify_file(paths: list[str], use: str, role: str, media_type: str) -> ContentType:
    extensions = set(map(naming.get_extension, paths))
    if ".txt" in extensions:
        return "text"
    if ".pdf" in extensions:
        return "pdf"
    if not (paths and (extensions.intersection(_MARKUP_EXTENSIONS) or re.search("xml|html", media_type))):
        return "other"
    if _ARTICLE_MAP_USE.fullmatch(use):
        return "article_map"
    return "markup" if OCR_ROLE.search(role) or not _METADATA_ROLE.search(role) else "other"


def _decode_href(href: str) -> str:
    return _FILE_SCHEME.sub("", urllib.parse.unquote(_FRAGMENT.sub(r"\1", href)).replace("\\", "/"))


def _list_addresses(directory: str, path: str) -> list[str]:
    """The candidate addresses of `path`. Nothing is fetched.

    A URL or absolute path does not show which of its directories were delivered with the METS: the last two,
    the last or none.
    """
    paths = [path]
    if _ABSOLUTE_PATH.match(path):
        segments = re.findall(r"[^/]+", path)[-1 - _MAX_HREF_DIRECTORIES :] or [""]
        paths = ["/".join(segments[start:]) for start in range(len(segments))]
    return [naming.to_address(posixpath.join(directory, path)) for path in paths]
