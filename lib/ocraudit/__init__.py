"""Audit the OCR of newspaper collections, with or without ground truth."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from ocraudit.core.errors import AmbiguousInputError, InputError, OcrauditError, SettingsError

if TYPE_CHECKING:
    from ocraudit.quality.comparison import compare
    from ocraudit.quality.estimator import estimate
    from ocraudit.reading import read

__all__ = [
    "AmbiguousInputError",
    "InputError",
    "OcrauditError",
    "SettingsError",
    "compare",
    "estimate",
    "read",
]

# Loaded on first use, so that the command line and each Spark task import only what they run.
_LAZY_EXPORTS = {
    "read": "ocraudit.reading",
    "compare": "ocraudit.quality.comparison",
    "estimate": "ocraudit.quality.estimator",
}


def __getattr__(name: str) -> Any:
    if name not in _LAZY_EXPORTS:
        raise AttributeError(f"module 'ocraudit' has no attribute '{name}'")
    globals()[name] = getattr(import_module(_LAZY_EXPORTS[name]), name)
    return globals()[name]
