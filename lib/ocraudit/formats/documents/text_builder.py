"""Builds the text of a document from its fragments and breaks, and the document's article."""

from ocraudit.core.errors import InputError
from ocraudit.core.languages import parse_language_code
from ocraudit.formats import naming
from ocraudit.formats.entries import Entry
from ocraudit.formats.records import Article

SPACE, LINE_END, BLOCK_END = " ", "\n", "\n\n"
_SEPARATOR_RANKS = {"": 0, SPACE: 1, LINE_END: 2, BLOCK_END: 3}


class DocumentTextBuilder:
    """Collapses white space. Of several consecutive separators, only the highest-ranking one is written."""

    def __init__(self) -> None:
        self._fragments: list[str] = []
        self._separator = ""
        self._is_inside_word = False

    def add_text(self, text: str | None) -> None:
        for index, line in enumerate((text or "").split("\n")):
            self.add_separator(LINE_END if index else SPACE if line[:1].isspace() else "")
            if words := line.split():
                self._fragments += [self._separator, " ".join(words)]
                self._separator, self._is_inside_word = SPACE if line[-1].isspace() else "", False

    def add_separator(self, separator: str) -> None:
        if not self._is_inside_word and _SEPARATOR_RANKS[separator] > _SEPARATOR_RANKS[self._separator]:
            self._separator = separator

    def continue_word(self, hyphens: str) -> None:
        """Join the next text to the last word. If that ends in one of `hyphens`, the line end is kept."""
        if self._fragments:
            self._separator = LINE_END if self._fragments[-1][-1] in hyphens else ""
            self._is_inside_word = True

    def build_text(self) -> str:
        return "".join(self._fragments[1:])


def build_document_article(entry: Entry, text: str, language: str | None) -> Article:
    name = naming.get_pairing_name(entry.stem)
    return Article(entry.stem, entry.source, text, name=name, language=parse_language_code(language))


def validate_no_nul(text: str) -> None:
    """Raise InputError for a NUL character, which the Markdown and HTML parsers would replace silently."""
    if "\0" in text:
        raise InputError("binary data, or text in another encoding; give it with --encoding (utf-16-le?)")
