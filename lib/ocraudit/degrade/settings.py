"""The settings of `degrade`, which `experiment` shares."""

from ocraudit.synthesis.settings import SynthesisSettings

SETTINGS = SynthesisSettings
