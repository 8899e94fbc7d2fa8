"""Markdown and HTML in a table's cell or a text file, where no name tells them from plain OCR.

Plain OCR is full of `<`, `*`, `_` and `#`, so a text is parsed only if it has a construct that noise does not form.
"""

import re

from ocraudit.core.settings import LimitSettings
from ocraudit.formats.documents import html, markdown
from ocraudit.formats.documents.tags import SEPARATORS_BY_TAG, TAG
from ocraudit.formats.documents.text_builder import BLOCK_END

# A short line that starts a block. `# 244` is a number, and `# and` is noise at the start of a line.
_HEADING = re.compile(r"#(?:(?<=\A#)|(?<=\n\n#))(?! \d)#{0,5} [*_]{0,3}+[^\W_a-z][^#\n]{0,150}+(?:\n|\Z)")
_STRONG_TEXT = re.compile(r"\*\*(?<![^\s(|>]\*\*)[^\W_][^*\n]{0,300}+(?<=[\w.,:;!?)])\*\*(?![\w*])")
_IMAGE = re.compile(r"!\[[^\[\]\n]{0,500}+\]\([^\s()]*[./:][^\s()]++\)")
_FRONT_MATTER_START = re.compile(r"---\n[a-z_]++: .*+\n(?:[a-z_]++: .*+\n)*+---\n")
# With fewer hyphens in a row, a delimiter row could be a misread rule or column line.
_MIN_DELIMITER = "---"


def strip_markup(text: str, limits: LimitSettings) -> str:
    """The text of `text` without its markup if it is Markdown or HTML, and otherwise `text` itself.

    Raises InputError if it has markup and exceeds `limits.markup_nodes` or the parser's nesting limit.
    """
    has_tags = "<" in text and _has_tags(text)
    if _has_markdown(text):
        return markdown.extract_markdown_text(text, limits)
    if not has_tags:
        return text
    first_tag = TAG.match(text.lstrip())
    starts_with_block = first_tag and SEPARATORS_BY_TAG[first_tag["name"].lower()] == BLOCK_END
    if html.DOCUMENT_START.match(text) or (starts_with_block and text.rstrip().endswith(">")):
        return html.extract_html_text(text, limits)
    # Inline tags are no evidence that the other characters are Markdown.
    return html.extract_html_text(re.sub(r"\n[ \t]*+\n", "<p>", text), limits)


def _has_tags(text: str) -> bool:
    """Whether `text` has a line break tag, or a known element with both of its tags."""
    open_names = set()
    for tag in TAG.finditer(text):
        name = tag["name"].lower()
        if name == "br" or (tag["slash"] and name in open_names):
            return True
        if not tag["slash"]:
            open_names.add(name)
    return False


def _has_markdown(text: str) -> bool:
    return bool(
        ("#" in text and _HEADING.search(text))
        or ("**" in text and _STRONG_TEXT.search(text))
        or ("![" in text and _IMAGE.search(text))
        or ("|" in text and _MIN_DELIMITER in text and _has_table(text))
        or markdown.remove_enclosing_fence(text) != text
        or _FRONT_MATTER_START.match(text)
        or "<|/det|>" in text
    )


def _has_table(text: str) -> bool:
    """Whether a delimiter row follows a header row with as many cells."""
    for row in markdown.TABLE_DELIMITER_ROW.finditer(text):
        header = text[text.rfind("\n", 0, max(row.start() - 1, 0)) + 1 : row.start()]
        if _MIN_DELIMITER in row[0] and header.count("|") == row[0].count("|"):
            return True
    return False
