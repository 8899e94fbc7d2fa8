"""Markdown, as vision-language engines write it: CommonMark with pipe tables, HTML tags and front matter."""

import functools
import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ocraudit.core.errors import InputError
from ocraudit.core.settings import LimitSettings
from ocraudit.formats import markup, naming
from ocraudit.formats.declaration import Format
from ocraudit.formats.documents import html
from ocraudit.formats.documents.tags import SEPARATORS_BY_TAG, TAG
from ocraudit.formats.documents.text_builder import (
    BLOCK_END,
    LINE_END,
    SPACE,
    DocumentTextBuilder,
    build_document_article,
    validate_no_nul,
)
from ocraudit.formats.entries import Entry
from ocraudit.formats.records import Article

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

TABLE_DELIMITER_ROW = re.compile(
    r"^(?=.*\|)[ \t]*+\|?(?:[ \t]*+:?-++:?[ \t]*+(?:\||$))++[ \t]*+$", re.MULTILINE
)
OPENING_FENCE = re.compile(r"\s*+```(?:markdown|md|html|text|plaintext)?[ \t]*+\n", re.IGNORECASE)

_EXTENSIONS = (".md", ".markdown", ".mmd")
_MARKUP_CHARACTERS = b"\n<&*_[|`~\\"
_MAX_NESTING = 40
_FRONT_MATTER = re.compile(
    r"---[ \t]*+\n((?:[a-z_][\w-]*+:.*+\n(?:[ \t-][ \t].*+\n)*+)++)---[ \t]*+(?:\n|\Z)"
)
_LANGUAGE_FIELD = re.compile(r"^(?:primary_language|language|lang):[ \t\"']*([\w-]+)", re.MULTILINE)
# DeepSeek-OCR's region labels and coordinates, Nougat's messages, Marker's page separators, image descriptions.
_ENGINE_ANNOTATION = re.compile(
    r"<\|(ref|det)\|>[^<]*+<\|/\1\|>|\[MISSING_PAGE_[A-Z]++(?::\d++)?\]|^\{\d++\}-{8,}+$|<img>[^<]*+</img>",
    re.MULTILINE,
)
# A footnote's label, as `[^1]` or as a LaTeX superscript.
_FOOTNOTE_LABEL = re.compile(
    r"^\[\^(\w{1,9})\]:|\[\^(\w{1,9})\]|\$(?:\{ ?\})?\^\{([^{}$\\\n]{1,9})\}\$", re.MULTILINE
)
_FENCE_LINE = re.compile(
    r"^[ \t]*+`{3,}+(?:markdown|md|html|text|plaintext|latex|math)?[ \t]*+$", re.MULTILINE
)
# CommonMark allows no underscore in a tag's name.
_PAGE_TAG = re.compile(r"</?page_(?:number|break)>")
_CELL_SEPARATOR = re.compile(r"(?<!\\)\|")


def extract_markdown_text(source: str, limits: LimitSettings) -> str:
    """The text of `source` without its markup. The numbers of ordered lists are printed text, and are kept."""
    markup.validate_node_count(source.encode(errors="replace"), limits, _MARKUP_CHARACTERS)
    source = _split_front_matter(remove_enclosing_fence(source))[1]
    if html.DOCUMENT_START.match(source):
        return html.extract_html_text(source, limits)
    source = _ENGINE_ANNOTATION.sub("", _remove_comments(source))
    source = _FOOTNOTE_LABEL.sub(lambda label: label[label.lastindex or 0], source)
    source = _PAGE_TAG.sub("<div>", _FENCE_LINE.sub("", source))
    builder = DocumentTextBuilder()
    for token in _create_parser().parse("\n".join(_convert_table_rows(source.split("\n")))):
        # At its limit the parser drops the nested text without raising.
        if token.level >= _MAX_NESTING - 1:
            raise InputError(
                f"its lists or quotations are nested more than {_MAX_NESTING // 2 - 1} levels deep"
            )
        if token.type == "list_item_open" and token.info:
            builder.add_separator(LINE_END)
            builder.add_text(f"{token.info}{token.markup} ")
        elif token.type == "inline":
            _add_inline_tokens(builder, token.children or ())
        elif token.nesting < 0:
            builder.add_separator(LINE_END if token.hidden or token.type == "list_item_close" else BLOCK_END)
    return builder.build_text()


def remove_enclosing_fence(source: str) -> str:
    """`source` without the code fence in which chat models wrap a whole answer."""
    if not (fence := OPENING_FENCE.match(source)):
        return source
    content = source[fence.end() :].rstrip().removesuffix("```")
    return source if "```" in content else content


@functools.cache
def _create_parser() -> MarkdownIt:
    from markdown_it import MarkdownIt

    # Code blocks and link definitions are text on a page. The table rule drops the excess cells of a row,
    # and the rule for HTML blocks leaves the Markdown inside them unparsed.
    parser = MarkdownIt("commonmark", {"maxNesting": _MAX_NESTING})
    return parser.enable("strikethrough").disable(["code", "fence", "reference", "html_block", "autolink"])


def _split_front_matter(source: str) -> tuple[str, str]:
    match = _FRONT_MATTER.match(source)
    return (match[1], source[match.end() :]) if match else ("", source)


def _remove_comments(source: str) -> str:
    first, *remainders = source.split("<!--")
    return first + "".join(
        text.partition("-->")[2] if "-->" in text else f"&lt;!--{text}" for text in remainders
    )


def _convert_table_rows(lines: list[str]) -> Iterator[str]:
    """Yield `lines` without the delimiter rows of pipe tables, and with spaces between their cells."""
    is_delimiter = [bool(TABLE_DELIMITER_ROW.match(line)) for line in lines] + [False]
    in_table = False
    for index, line in enumerate(lines):
        in_table = "|" in line and (in_table or is_delimiter[index + 1])
        if not in_table:
            yield line
        elif not is_delimiter[index]:
            # The no-break space stops a first cell such as `- 4` from starting a list.
            yield "\u00a0" + _CELL_SEPARATOR.sub(" ", line)


def _add_inline_tokens(builder: DocumentTextBuilder, tokens: Sequence[Token]) -> None:
    for token in tokens:
        if token.type in ("softbreak", "hardbreak"):
            builder.add_separator(LINE_END)
        elif token.type == "image":
            # The alternative text is the engine's description, and is not printed on the page.
            builder.add_separator(SPACE)
        elif token.type == "html_inline" and (tag := TAG.fullmatch(token.content)):
            builder.add_separator(SEPARATORS_BY_TAG[tag["name"].lower()])
        else:
            builder.add_text(token.content)


def _read_document(entry: Entry) -> list[Article]:
    validate_no_nul(source := entry.read_text())
    language = _LANGUAGE_FIELD.search(_split_front_matter(remove_enclosing_fence(source))[0])
    text = extract_markdown_text(source, entry.settings.limits)
    return [build_document_article(entry, text, language[1] if language else None)]


FORMAT = Format("markdown", lambda entry: naming.get_extension(entry.name) in _EXTENSIONS, _read_document)
