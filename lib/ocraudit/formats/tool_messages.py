"""The messages that OCR tools write into their text output."""

import re

# OCRmyPDF's sidecar has a marker for the pages that it skipped. The others are Tesseract's standard error.
_MESSAGE_PATTERN = re.compile(
    r"(?:\A|(?<=[\n\f]))(?:"
    r"\[OCR skipped on page\(s\) \d+(?:-\d+)?\]|\[skipped page\]"
    r"|Tesseract Open Source OCR Engine v?\d\S* with Leptonica(?:\nPage \d+)?"
    r"|Warning[:.] Invalid resolution \d+ dpi\. Using \d+ instead\."
    r"|Estimating resolution as \d+|Detected \d+ diacritics|Empty page!!"
    r"|Too few characters\. Skipping this page|Image too small to scale!! \(.{1,40}\)|Line cannot be recognized!!"
    r")[ \t]*(?:\n|(?=\f)|\Z)"
)
# A substring search is faster than the pattern, and most texts have no message.
_KEYWORDS = ("skipped", "Leptonica", "resolution", "diacritics", "!!", "Skipping")


def strip_tool_messages(text: str) -> str:
    """`text` without the lines that consist of a tool's message."""
    if not any(keyword in text for keyword in _KEYWORDS):
        return text
    stripped_text, message_count = _MESSAGE_PATTERN.subn("", text)
    return stripped_text.rstrip() if message_count else text
