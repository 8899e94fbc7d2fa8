"""OCR errors for clean text: real ones from rendering and Tesseract, or fast ones from a fitted channel."""

from ocraudit.noise.channel.engine import Channel
from ocraudit.noise.channel.model import ChannelModel
from ocraudit.noise.printing import Tesseract
from ocraudit.noise.texts import degrade

__all__ = ["Channel", "ChannelModel", "Tesseract", "degrade"]
