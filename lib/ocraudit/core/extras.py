"""The optional dependencies, and the error that names how to install a missing one."""

import sys
from importlib.util import find_spec

from ocraudit.core.errors import SettingsError

EXTRA_MODULES = {
    "spacy": ("spacy",),
    "gensim": ("gensim", "simplemma"),
    "assemble": ("torch", "transformers", "onnx"),
}
"""The modules that each extra of pyproject.toml provides."""


def require_extra(extra: str, feature: str) -> None:
    """Raise `SettingsError` if a module of `extra` is not installed. `feature` is what the user asked for."""
    if missing_modules := [module for module in EXTRA_MODULES[extra] if not find_spec(module)]:
        raise SettingsError(f"{feature} needs {', '.join(missing_modules)}; {_format_install_hint(extra)}")


def _format_install_hint(extra: str) -> str:
    if extra != "gensim":
        return f"in ocraudit's clone, run: pip install '.[{extra}]'"
    # PyPI has no gensim for Python 3.14, so `make wheels` repackages conda-forge's, which has none for 3.15.
    if sys.version_info >= (3, 15):
        return "gensim needs Python 3.14, so in ocraudit's clone, run: make setup, and use .venv/bin/ocraudit"
    return "in ocraudit's clone, run: make wheels && pip install --find-links build/wheels '.[gensim]'"
