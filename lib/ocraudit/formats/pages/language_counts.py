"""The language of a page whose blocks, lines and words can each declare one."""

from collections import Counter

from ocraudit.core.languages import parse_language_code


def select_page_language(word_counts: Counter[str | None], block_counts: Counter[str | None]) -> str | None:
    """The code of the language with the most words.

    `word_counts` counts each word under its innermost declaration, or None. `block_counts` ignores the declarations
    of lines and words, and applies if most words have none: then only the foreign words are marked.
    """
    codes = _count_by_code(word_counts)
    if codes.pop(None, 0) > codes.total():
        codes = _count_by_code(block_counts)
    return next((code for code, count in codes.most_common() if code and count), None)


def _count_by_code(counts: Counter[str | None]) -> Counter[str | None]:
    codes: Counter[str | None] = Counter()
    for name, count in counts.items():
        codes[parse_language_code(name)] += count
    return codes
