"""The settings of a synthesis run."""

from ocraudit.core.settings import BaseSettings
from ocraudit.noise.settings import NoiseSettings


class SynthesisSettings(BaseSettings):
    noise: NoiseSettings = NoiseSettings()
