"""Formatting of numbers, labels and users' text."""

import re
import unicodedata
from typing import ReadOnly, TypedDict

from ocraudit.quality.bands import BAND_FLOORS

BAND_NAMES = {1: "good", 2: "fair", 3: "poor", 4: "very poor"}
BAND_RANGES = {band: f"over {floor:.0%}" for band, floor in enumerate(BAND_FLOORS, 1)}
BAND_RANGES[4] = f"{BAND_FLOORS[-1]:.0%} or less"

_CONTROL_PATTERN = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class GroupKey(TypedDict, total=False):
    publication: ReadOnly[str | None]
    decade: ReadOnly[int | None]


def format_percent(share: float | None, digits: int = 0) -> str:
    """A `share` strictly between 0 and 1 is never rounded to 0% or 100%, which would claim more than is known."""
    if share is None:
        return "–"
    if 0 < round(share, 9) < 1 and round(100 * share, digits) in (0, 100):
        if digits:
            return "<0.1%" if share < 0.5 else ">99.9%"
        return format_percent(share, 1)
    return f"{share:.{digits}%}".replace("-", "−")


def format_rounded(value: float, basis: str) -> str:
    """An integer, with three significant digits unless `basis` is measured."""
    return f"{round(value if basis == 'measured' else float(f'{value:.3g}')):,}"


def format_percentage_points(change: float | None) -> str:
    return "–" if change is None else f"{100 * change:+.1f}".replace("-", "−")


def format_number(value: float | None) -> str:
    """An integer in full, and a float to about three significant digits."""
    if value is None:
        return "–"
    digits = 0 if isinstance(value, int) else sum(abs(value) < limit for limit in (100, 10, 1))
    return f"{value:,.{digits}f}".replace("-", "−")


def truncate_text(text: str, length: int = 120) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


def replace_control_characters(text: str) -> str:
    """`text` with U+FFFD for each control character that could hide or reorder the words around it."""
    return _CONTROL_PATTERN.sub("\ufffd", text)


def strip_credentials(location: str) -> str:
    """`location` without the key and password that a URI may have before its host, since reports are shared."""
    return re.sub(r"://[^/@\s]*@", "://", location)


def format_publication(group: GroupKey) -> str:
    return truncate_text(group["publication"] or "No publication named")


def format_decade(group: GroupKey) -> str:
    return "undated" if group["decade"] is None else f"{group['decade']}s"


def format_group(group: GroupKey) -> str:
    return f"{format_publication(group)}, {format_decade(group)}"


def format_band_names(label: str) -> str:
    """'good' for the label '1', and 'good or fair' for '1-2'."""
    return " or ".join(BAND_NAMES[int(band)] for band in label.split("-"))


def escape_invisible_characters(text: str) -> str:
    """One side of a confusion, with a visible form for each space, control character and combining mark."""

    def escape_character(character: str) -> str:
        category = unicodedata.category(character)[0]
        if category in "CZ":
            return "␣" if character == " " else f"U+{ord(character):04X}"
        return f"◌{character}" if category == "M" else character

    return "".join(map(escape_character, text))
