"""Normalisation of the language codes, tags and names that catalogues use."""

import functools

import langcodes
from langcodes.registry_parser import parse_registry

_UNKNOWN_VALUES = {
    "",
    "n/a",
    "na",
    "nan",
    "none",
    "null",
    "unknown",
    "other",
    "und",
    "mul",
    "zxx",
    "mis",
    "-",
    "?",
}


@functools.lru_cache(maxsize=1024)
def parse_language_code(value: str | None) -> str | None:
    """The shortest ISO 639 code for a code, a tag or an English name: ger, deu, de-CH and German give de.

    Anything else is kept in lower case, so that it is not mistaken for the collection's default language.
    """
    normalized = (value or "").strip().lower()
    if normalized in _UNKNOWN_VALUES:
        return None
    if langcodes.tag_is_valid(normalized):
        return langcodes.Language.get(normalized).language
    return _load_codes_by_name().get(normalized, normalized)


@functools.cache
def _load_codes_by_name() -> dict[str, str]:
    codes: dict[str, str] = {}
    for entry in parse_registry():
        if entry.get("Type") == "language" and "Deprecated" not in entry:
            for name in entry["Description"]:
                # The registry qualifies some common names, as in "Malay (macrolanguage)".
                codes.setdefault(name.partition(" (")[0].lower(), entry["Subtag"])
    return codes | {"greek": codes["modern greek"]}
