"""The Tesseract engine: render clean text, add scan defects, and recognize the image."""

from collections.abc import Sequence
from dataclasses import dataclass

from ocraudit.core.errors import SettingsError
from ocraudit.core.text import normalize_text
from ocraudit.noise.baird import degrade_image
from ocraudit.noise.engine import CalibrationBudget
from ocraudit.noise.tesseract import find_installed_language, recognize_image
from ocraudit.noise.typesetting import Column, find_font, find_missing_glyphs, typeset_column

# Tesseract rejects an image over 32,767 pixels high.
_LINES_PER_SCAN = 200
_MAX_MISSING_GLYPH_SHARE = 0.01


@dataclass(frozen=True, slots=True)
class OcrPair:
    """Both sides as printed, with a newline at each line end."""

    ocr: str
    truth: str


def print_and_read(
    text: str, severity: float, seed: int = 0, font: str | None = None, language: str = "eng"
) -> OcrPair:
    """Set `text` as a column, scan it at a `severity` from 0 to 1, and read it with Tesseract."""
    column = typeset_column(text, font)
    ocr_lines: list[str] = []
    for start in range(0, len(column.lines), _LINES_PER_SCAN):
        image = Column(column.lines[start : start + _LINES_PER_SCAN], font).render_image()
        scan = degrade_image(image, severity, seed + start)
        ocr_lines += filter(str.strip, recognize_image(scan, language=language).splitlines())
    return OcrPair("\n".join(ocr_lines), column.text)


class Tesseract:
    """The real engine. The constructor raises if the program, its language data or the font is missing."""

    effort = CalibrationBudget(
        sample_articles=400,
        sample_chars=160_000,
        precision=0.0075,
        task_chars=50_000,
        full_sample_min_words=300_000,
    )

    def __init__(self, language: str = "en", font: str | None = None) -> None:
        self.language = find_installed_language(language)
        self.font = find_font(font)

    def check(self, texts: Sequence[str]) -> None:
        """Raise if the font lacks over 1% of the characters. Rarer ones are printed as spaces."""
        text = "".join(texts)
        missing = sorted(filter(str.isprintable, find_missing_glyphs(text, self.font)))
        if sum(map(text.count, missing)) > _MAX_MISSING_GLYPH_SHARE * len(text):
            raise SettingsError(
                f"the font {self.font} cannot print {' '.join(missing[:10])}; name one that can with --font"
            )

    def misread(self, text: str, severity: float, seed: int) -> str:
        printable = text.translate(dict.fromkeys(map(ord, find_missing_glyphs(text, self.font)), " "))
        # The engine hyphenated the lines itself, so it dehyphenates them, whatever the profile.
        return normalize_text(print_and_read(printable, severity, seed, self.font, self.language).ocr)
