"""Defects of printing and scanning, after H. S. Baird, "Document image defect models" (1992)."""

import math
from dataclasses import dataclass
from typing import Self, cast

import numpy as np
from PIL import Image, ImageFilter

from ocraudit.noise.engine import validate_severity


@dataclass(frozen=True, slots=True)
class ScanDefects:
    """One scan's defects, in the order in which they are applied."""

    shift: tuple[float, float]
    """Pixels right and down."""
    skew: float
    """Degrees anticlockwise."""
    blur: float
    """The standard deviation of the point spread, in pixels."""
    sensitivity: float
    """The standard deviation of the noise on each pixel's ink, which runs from 0 to 1."""
    threshold: float
    """The ink above which a pixel is black."""

    @classmethod
    def from_severity(cls, severity: float, rng: np.random.Generator) -> Self:
        """Random defects for a severity from 0, a sharp scan, to 1, one that is barely legible."""
        validate_severity(severity)
        # Tesseract tolerates mild blur and then degrades quickly; the root spreads its errors over the range.
        strength = math.sqrt(severity)
        return cls(
            shift=(rng.random(), rng.random()),
            skew=rng.uniform(-0.6, 0.6) * strength,
            blur=1.0 + 1.7 * strength,
            sensitivity=0.02 + 0.07 * strength,
            threshold=0.42 - 0.02 * strength,
        )

    def apply_to_image(self, image: Image.Image, rng: np.random.Generator) -> Image.Image:
        """The black-and-white scan of a grey image."""
        # Skew displaces the ends of a long column by more than its margin.
        padding = math.ceil(max(image.size) / 2 * abs(math.sin(math.radians(self.skew))))
        canvas = Image.new("L", (image.width + 2 * padding, image.height), 255)
        canvas.paste(image, (padding, 0))
        # Pillow annotates the shift as integers but resamples fractions.
        shift = cast(tuple[int, int], self.shift)
        transformed = canvas.rotate(self.skew, Image.Resampling.BILINEAR, translate=shift, fillcolor=255)
        ink = 1 - np.asarray(transformed.filter(ImageFilter.GaussianBlur(self.blur)), dtype=np.float32) / 255
        ink += self.sensitivity * rng.standard_normal(ink.shape, dtype=np.float32)
        return Image.fromarray(ink <= self.threshold)


def degrade_image(image: Image.Image, severity: float, seed: int) -> Image.Image:
    """A scan of `image` with defects. The same seed gives the same scan."""
    rng = np.random.default_rng(seed)
    return ScanDefects.from_severity(severity, rng).apply_to_image(image, rng)
