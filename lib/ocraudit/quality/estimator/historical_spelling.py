"""Historical spellings, which were correct when printed and which modern word lists lack."""

import re

# Each rule turns a modern word, alone on its line and case-folded, into an older form.
_RULES = {
    "en": (
        (r"(?<=\w{3})ic(?=s?$)", "ick"),
        (r"(?<=\w{3})or(?=s?$)", "our"),
        (r"(?<=ne|le)ction", "xion"),
        (r"^show", "shew"),
        (r"^en(?=[cdflqt])", "in"),
        (r"^in(?=[cdqst])", "en"),
        (r"(?<=\w{3})ense(?=s?$)", "ence"),
        (r"(?<=\w{3})is(?=e[ds]?$|ing$)", "iz"),
    ),
    "de": (
        (r"t(?=eil|at|ät|al|äl|ür|or|ier|um|üm|un|ut|eue|eur|rän)", "th"),
        (r"(?:(?<=r[aäoöu]|n[oö]|[mw][uü]|lu)|(?<=wer|wir|mie))t(?!z|t)", "th"),
        (r"(?<=[sbrw]e)i", "y"),
        (r"ier(?=t|en|ung)", "ir"),
        (r"k(?=[aoulrt])", "c"),
        (r"z(?=[ei])(?!ei)", "c"),
        (r"niss?$", "niss"),
        (r"(?<=[gfh])i(?=bt|ng)", "ie"),
        (r"^ü", "ue"),
        (r"^ä", "ae"),
        (r"^ö", "oe"),
        (r"samt", "sammt"),
    ),
    "fr": (
        (r"(?<=\w\w)ai(?=t$|ent$|s$)", "oi"),
        (r"(?<=[ae]n)ts$", "s"),
        (r"è(?=ges?$)", "é"),
        (r"œ", "oe"),
        # Capitals were printed without accents.
        (r"^é", "e"),
    ),
}


def generate_historical_spellings(lines: str, language: str) -> list[str]:
    """For each of the language's rules, `lines` (one word per line) with that rule applied."""
    return [re.sub(modern, older, lines, flags=re.MULTILINE) for modern, older in _RULES.get(language, ())]
