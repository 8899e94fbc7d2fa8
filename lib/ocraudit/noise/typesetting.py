"""Typesetting clean text as a newspaper column, and rendering it without defects."""

import contextlib
import functools
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw, ImageFont

from ocraudit.core.errors import InputError, SettingsError

EM = 32
"""The type size in pixels: about 8 points at 300 dots per inch."""
DPI = 300
_LINE_HEIGHT = EM * 5 // 4
_COLUMN_WIDTH = 22 * EM
_MARGIN = 3 * EM // 2
# Pillow finds a font by name in the system's directories. Its built-in font lacks even é, £ and the dash.
_SERIF_FONTS = (
    "DejaVuSerif.ttf",
    "LiberationSerif-Regular.ttf",
    "NotoSerif-Regular.ttf",
    "FreeSerif.ttf",
    "Times New Roman.ttf",
    "times.ttf",
)
# Between two consonants or before one that starts a syllable, leaving three letters on either side.
_HYPHENATION_PATTERN = re.compile(
    r"(?<=[a-z]{2}[aeiou])(?=[bcdfglmnprstv][aeiou][a-z])|(?<=[a-z][aeiou][bcdfglmnprs])(?=[bcdfgmnpstv][aeiou][a-z])"
)


@dataclass(frozen=True, slots=True)
class Column:
    """A column of type. The font is a TrueType or OpenType file; None is the one that comes with Pillow."""

    lines: Sequence[str]
    font: str | None = None

    @property
    def text(self) -> str:
        """The printed lines, which are the ground truth."""
        return "\n".join(self.lines)

    def render_image(self) -> Image.Image:
        """Black on white in 8-bit grey."""
        typeface = _load_font(self.font)
        height = len(self.lines) * _LINE_HEIGHT + 2 * _MARGIN
        image = Image.new("L", (_COLUMN_WIDTH + 2 * _MARGIN, height), 255)
        draw = ImageDraw.Draw(image)
        for index, line in enumerate(self.lines):
            draw.text((_MARGIN, _MARGIN + index * _LINE_HEIGHT), line, font=typeface, fill=0)
        return image


def typeset_column(text: str, font: str | None = None) -> Column:
    """Break `text` into lines, hyphenating where a line would be left short. A newline starts a new line."""
    if missing := find_missing_glyphs(text, font):
        raise InputError(f"the font cannot print {' '.join(sorted(missing)[:10])}; name one that can")
    lines = [line for paragraph in text.splitlines() for line in _wrap_paragraph(paragraph, _load_font(font))]
    return Column(lines, font)


def find_font(font: str | None) -> str:
    """`font` if it loads; for None, the name of a serif font of this system."""
    if font:
        _load_font(font)
        return os.path.abspath(font) if os.path.exists(font) else font
    for name in _SERIF_FONTS:
        with contextlib.suppress(SettingsError):
            return find_font(name)
    raise SettingsError(
        "no serif font was found; run apt install fonts-dejavu-core, or name a file with --font"
    )


def find_missing_glyphs(text: str, font: str | None = None) -> set[str]:
    """The characters that would print as an empty box, and so be counted as errors of the OCR."""
    characters = (char for char in set(text) if not char.isspace())
    return {char for char in characters if _render_glyph(char, font) == _render_glyph("\uffff", font)}


def _wrap_paragraph(paragraph: str, typeface: ImageFont.FreeTypeFont) -> list[str]:
    def fits_column(line: str, width_fraction: float = 1) -> bool:
        return typeface.getlength(line) <= _COLUMN_WIDTH * width_fraction

    lines, line = [], ""
    for word in paragraph.split():
        prefix = f"{line} " if line else ""
        if fits_column(prefix + word):
            line = prefix + word
            continue
        breaks = _HYPHENATION_PATTERN.finditer(word) if "-" not in word and fits_column(line, 0.85) else ()
        offsets = (match.start() for match in breaks)
        cut = max((end for end in offsets if fits_column(f"{prefix}{word[:end]}-")), default=0)
        lines.append(f"{prefix}{word[:cut]}-" if cut else line)
        line = word[cut:]
        while not fits_column(line):
            overflows = (end for end in range(1, len(line)) if not fits_column(f"{line[: end + 1]}-"))
            cut = next(overflows, len(line))
            lines.append(f"{line[:cut]}-")
            line = line[cut:]
    return [line for line in (*lines, line) if line]


@functools.cache
def _render_glyph(char: str, font: str | None) -> bytes:
    image = Image.new("L", (2 * EM, 2 * EM))
    ImageDraw.Draw(image).text((EM // 2, 0), char, font=_load_font(font), fill=255)
    return image.tobytes()


@functools.cache
def _load_font(font: str | None) -> ImageFont.FreeTypeFont:
    try:
        typeface = ImageFont.truetype(font, EM) if font else ImageFont.load_default(EM)
    except OSError as error:
        raise SettingsError(f"cannot load the font {font}: {error}; give a .ttf or .otf file") from None
    if not isinstance(typeface, ImageFont.FreeTypeFont):
        raise SettingsError("this build of Pillow lacks FreeType; install Pillow from its wheel")
    return typeface
