"""KB's `*_articletext.xml`: the title and paragraphs of one article, which repeat the words of its ALTO blocks."""

import re
from dataclasses import dataclass

from ocraudit.formats import markup, naming
from ocraudit.formats.entries import Entry
from ocraudit.formats.records import Article

_ADDRESS = re.compile(r"(?P<issue>.*)_\d+_articletext\.xml")
_CONTENT_START = re.compile(rb"<text>\s*<title\s*/?>")


@dataclass(frozen=True, slots=True)
class ArticleText:
    address: str
    article: Article
    """The row for this file if no DIDL references it."""


def is_article_text(entry: Entry) -> bool:
    if entry.root_name != "text":
        return False
    return bool(
        _ADDRESS.fullmatch(naming.to_address(entry.path)) or _CONTENT_START.search(entry.ascii_prefix)
    )


def read_article_text(entry: Entry) -> ArticleText:
    root = markup.parse_xml(entry.read_bytes(), entry.settings.limits)
    pieces = [root.text, *(text for child in root for text in (markup.get_text(child), child.tail))]
    paragraphs = ((piece or "").strip() for piece in pieces)
    article = Article(entry.stem, entry.source, "\n\n".join(filter(None, paragraphs)), kind="article")
    article.name, article.title = naming.get_pairing_name(entry.stem), markup.find_text(root, "title")
    return ArticleText(naming.to_address(entry.path), article)


def list_issue_addresses(address: str) -> list[str]:
    """The addresses that KB's file names imply for the PDF and the first ALTO page of the article at `address`."""
    match = _ADDRESS.fullmatch(address)
    return [f"{match['issue']}.pdf", f"{match['issue']}_001_alto.xml"] if match else []
