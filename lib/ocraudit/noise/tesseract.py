"""Running the Tesseract program through pipes."""

import io
import os
import subprocess
from typing import Literal

import langcodes
from PIL import Image

from ocraudit.core.errors import OcrauditError, SettingsError
from ocraudit.core.languages import parse_language_code
from ocraudit.noise.typesetting import DPI

# Page segmentation modes. Block detection can discard a badly degraded column as a picture.
_PSM_SINGLE_BLOCK = "6"
_PSM_AUTOMATIC = "3"


def recognize_image(
    image: Image.Image,
    output: Literal["txt", "alto"] = "txt",
    language: str = "eng",
    find_blocks: bool = False,
) -> str:
    """Tesseract's output for `image`, as plain text or as ALTO.

    `language` is a Tesseract language name. `find_blocks` is for a page; otherwise the image is one column.
    """
    encoded = io.BytesIO()
    image.save(encoded, "PNG", compress_level=1)
    segmentation_mode = _PSM_AUTOMATIC if find_blocks else _PSM_SINGLE_BLOCK
    options = ["stdin", "stdout", "-l", language, "--dpi", str(DPI), "--psm", segmentation_mode]
    # A second pass for white-on-black text doubles the time on bad lines, and there is no such text.
    options += ["-c", "tessedit_do_invert=0", "-c", f"tessedit_create_{output}=1", "-c", "page_separator="]
    return _run_tesseract(options, encoded.getvalue())


def find_installed_language(language: str) -> str:
    """Tesseract's name for a language given by any code or name. Raises if it is not installed."""
    installed = _run_tesseract(["--list-langs"]).splitlines()[1:]
    name = parse_language_code(language) or language
    if langcodes.tag_is_valid(name):
        name = langcodes.Language.get(name).to_alpha3()
    for candidate in (language, name):
        if candidate in installed:
            return candidate
    raise SettingsError(
        f"Tesseract has no data for '{language}', only for {', '.join(installed) or 'none'}; "
        f"run apt install tesseract-ocr-{name} or brew install tesseract-lang"
    )


def _run_tesseract(options: list[str], image: bytes = b"") -> str:
    try:
        # Callers run one Tesseract per core, so its own threads would only add contention.
        environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
        process = subprocess.run(["tesseract", *options], input=image, capture_output=True, env=environment)
    except FileNotFoundError:
        raise OcrauditError(
            "tesseract is not on PATH; run apt install tesseract-ocr or brew install tesseract"
        ) from None
    if process.returncode:
        stderr = " ".join(process.stderr.decode(errors="replace").split())
        raise OcrauditError(f"tesseract failed: {stderr[:400]}")
    return process.stdout.decode()
