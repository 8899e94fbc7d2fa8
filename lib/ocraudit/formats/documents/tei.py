"""TEI P4 and P5: the text as printed, with the title, date and language of the header."""

import contextlib
from collections.abc import Iterator

from ocraudit.core.errors import InputError
from ocraudit.core.hyphenation import HYPHENS
from ocraudit.formats import markup
from ocraudit.formats.dates import parse_date
from ocraudit.formats.declaration import Format
from ocraudit.formats.documents.text_builder import (
    BLOCK_END,
    LINE_END,
    SPACE,
    DocumentTextBuilder,
    build_document_article,
)
from ocraudit.formats.entries import Entry
from ocraudit.formats.markup import Element, find_text, get_local_name, iter_children
from ocraudit.formats.records import Article

_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_ROOT_NAMES = ("tei", "tei.2", "teicorpus", "teicorpus.2")
_BLOCK_TAGS = (
    "text front body back div div1 div2 div3 div4 div5 div6 div7 p ab head lg list table figure note fw sp byline "
    "dateline opener closer signed salute trailer argument epigraph postscript titlePage titlePart docImprint "
    "castList surface zone pb cb"
)
_SEPARATORS_BY_TAG = (
    dict.fromkeys(_BLOCK_TAGS.split(), BLOCK_END)
    | dict.fromkeys(("lb", "l", "line", "item", "row", "speaker", "addrLine", "castItem"), LINE_END)
    | dict.fromkeys(("cell", "space"), SPACE)
)
# An editor's descriptions and analyses, which are not on the page.
_IGNORED_TAGS = {
    "teiHeader",
    "figDesc",
    "desc",
    "index",
    "interp",
    "interpGrp",
    "certainty",
    "binaryObject",
    "fs",
}
# Of the alternatives in `choice` and `app`, these record the page.
_PRINTED_ALTERNATIVES = ("sic", "orig", "abbr", "am", "lem")
_SOURCE_DATE_ATTRIBUTES = ("when", "when-iso", "value", "from")


def _read_documents(entry: Entry) -> Iterator[Article]:
    """Yield one article for the file, or one for each document of a `teiCorpus`."""
    root = markup.parse_xml(entry.read_bytes(), entry.settings.limits)
    if root.find(".//{http://www.w3.org/2001/XInclude}include") is not None:
        raise InputError("the TEI uses XInclude, which is never resolved; save it as one file")
    documents = [element for element in root.iter("{*}TEI", "{*}TEI.2", "{*}tei") if _list_texts(element)]
    if not documents:
        raise InputError("TEI without a <text> or <sourceDoc> element")
    for number, document in enumerate(documents, 1):
        article = _build_article(entry, document)
        if len(documents) > 1:
            article.article_id, article.name = f"{article.article_id}_{number}", f"{article.name}_{number}"
        yield article


def _list_texts(document: Element) -> list[Element]:
    return [*iter_children(document, "text"), *iter_children(document, "sourceDoc")]


def _build_article(entry: Entry, document: Element) -> Article:
    # `sourceDoc` transcribes the same pages as `text`, so it is read only if `text` is empty.
    text = _extract_text(document, "text") or _extract_text(document, "sourceDoc")
    article = build_document_article(entry, text, _find_language(document))
    article.title = find_text(document, "teiHeader/fileDesc/titleStmt/title")
    # The header's own publicationStmt describes the digital edition, and sourceDesc the printed one.
    for source in document.iterfind("{*}teiHeader/{*}fileDesc/{*}sourceDesc"):
        journals = (
            " ".join(markup.get_text(title).split()) for title in source.iterfind(".//{*}title[@level='j']")
        )
        article.publication = article.publication or next(filter(None, journals), None)
        for date in source.iter("{*}date"):
            value = next(filter(None, map(date.get, _SOURCE_DATE_ATTRIBUTES)), markup.get_text(date).strip())
            if article.year is None:
                with contextlib.suppress(ValueError):
                    article.date, article.year = parse_date(value, entry.settings.date_order)
    return article


def _find_language(document: Element) -> str | None:
    """The language of the text, else the header's most used one, else the root's, which may be the header's own."""
    elements = [*document.iterfind("{*}text/{*}body"), *_list_texts(document)]
    listed = list(document.iterfind("{*}teiHeader/{*}profileDesc/{*}langUsage/{*}language"))
    listed.sort(key=lambda language: -(markup.parse_page_number(language.get("usage")) or 0))
    candidates = [
        *(element.get(_XML_LANG) or element.get("lang") for element in elements),
        *(language.get("ident") or language.get("id") for language in listed),
        document.get(_XML_LANG) or document.get("lang"),
    ]
    return next(filter(None, candidates), None)


def _extract_text(document: Element, name: str) -> str:
    builder = DocumentTextBuilder()
    for element in iter_children(document, name):
        _add_element(builder, element)
    return builder.build_text()


def _add_element(builder: DocumentTextBuilder, element: Element) -> None:
    if not isinstance(element.tag, str):
        raise InputError(f"the TEI uses the entity {element.text}, which is never expanded; replace it")
    name = get_local_name(element)
    if name in _IGNORED_TAGS or (name == "note" and element.get("type") == "editorial"):
        return
    if name in ("lb", "pb", "cb") and element.get("break") == "no":
        builder.continue_word(HYPHENS)
    elif name in ("choice", "app") and len(element):
        _add_element(builder, next(iter_children(element, *_PRINTED_ALTERNATIVES), element[0]))
    else:
        separator = _SEPARATORS_BY_TAG.get(name, "")
        builder.add_separator(separator)
        builder.add_text(element.text)
        for child in element:
            _add_element(builder, child)
            builder.add_text(child.tail)
        builder.add_separator(separator)


FORMAT = Format("tei", lambda entry: (entry.root_name or "").lower() in _ROOT_NAMES, _read_documents)
