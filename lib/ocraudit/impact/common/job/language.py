"""Selecting the language whose articles a task is measured on."""

from typing import NamedTuple

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from ocraudit.core.errors import SettingsError
from ocraudit.core.languages import parse_language_code

_ALL_LANGUAGES = "all"
_UNKNOWN_LANGUAGE = "und"


class LanguageSelection(NamedTuple):
    scores: DataFrame
    languages: list[str]
    advice: list[str]


def select_language(scores: DataFrame, requested: str | None, allow_all: bool = False) -> LanguageSelection:
    """The articles in `requested`, else in the most frequent language. With `allow_all`, "all" selects every one."""
    scores = scores.fillna({"language": _UNKNOWN_LANGUAGE})
    sizes: dict[str, int] = dict(sorted(scores.groupBy("language").count().collect()))
    if not sizes:
        raise SettingsError("no whole article has truth to compare with; audit some with --truth")
    if allow_all and requested and requested.lower() == _ALL_LANGUAGES:
        return LanguageSelection(scores, list(sizes), [])
    most_frequent = max(sizes, key=sizes.__getitem__)
    language = (parse_language_code(requested) or _UNKNOWN_LANGUAGE) if requested else most_frequent
    if language not in sizes:
        choices = ", ".join([*sizes, _ALL_LANGUAGES] if allow_all else sizes)
        raise SettingsError(f"no article with truth is in '{language}'; give --language one of: {choices}")
    others = ", ".join(f"{size:,} in '{code}'" for code, size in sizes.items() if code != language)
    advice = f"only articles in '{language}' were measured, not {others}; choose with --language"
    selected = scores.where(F.col("language") == language)
    return LanguageSelection(selected, [language], [advice] if others else [])
