"""The HTML tags that vision-language engines write, and the separator that each puts into the text."""

import re

from ocraudit.formats.documents.text_builder import BLOCK_END, LINE_END, SPACE

# The last four are not HTML: some engines mark page furniture with them.
_BLOCK_TAGS = (
    "html body main article section header footer aside div p h1 h2 h3 h4 h5 h6 hr blockquote pre center address "
    "table caption ul ol dl figure figcaption details summary page_number page_break watermark signature"
)
_INLINE_TAGS = "a b i u s em strong span font small big sub sup mark ins del strike code abbr cite q math wbr"

SEPARATORS_BY_TAG = (
    dict.fromkeys(_BLOCK_TAGS.split(), BLOCK_END)
    | dict.fromkeys(("br", "li", "dt", "dd", "tr", "thead", "tbody", "tfoot"), LINE_END)
    | dict.fromkeys(("td", "th", "col", "colgroup", "img", "input"), SPACE)
    | dict.fromkeys(_INLINE_TAGS.split(), "")
)

_ATTRIBUTE = (
    r"""\s++(?:[a-z][\w:.-]*+\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'|[^\s"'<>=]++)|checked|disabled|nowrap)"""
)
TAG = re.compile(
    rf"<(?P<slash>/?)(?P<name>{'|'.join(SEPARATORS_BY_TAG)})(?:{_ATTRIBUTE})*+\s*+/?>",
    re.IGNORECASE | re.ASCII,
)
"""A known tag whose attributes have values. Anything else between `<` and `>` is recognized text."""
