"""The registry of features. It imports none of them, so that `ocraudit --help` starts quickly.

A feature is a package. Each of these modules is optional but `cli`, and is found by name:

- `cli.COMMANDS`: a `Command` for each name that is registered here
- `settings.SETTINGS`: a subclass of `BaseSettings` that adds the feature's table of settings
- `tables.CATALOG`: its tables and views
- `report.SECTIONS`: its sections of the report
"""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

FEATURES = {
    "audit": {
        "audit": "read, score and summarise a delivery of OCR",
        "remove": "withdraw sources or a publication from a collection",
    },
    "sampling": {
        "sample": "choose articles to transcribe, and write a file to correct for each",
        "calibrate": "refit the estimator on a collection's own truth",
    },
    "degrade": {"degrade": "turn clean text into OCR and truth pairs at chosen word error rates"},
    "experiment": {"experiment": "fit supervised topic models over levels of noise, as a file describes"},
    "impact": {
        "impact": "measure what the OCR does to a research task, by band",
        "assemble": "build a Spark NLP pipeline without its hub",
    },
    "trend": {"trend": "follow terms through time, corrected for what the OCR misread"},
    "diff": {"diff": "compare two collections that hold the same articles"},
}
"""Each feature's package, and the name and summary of each of its commands."""


def load_components(module: str, attribute: str) -> list[Any]:
    """The value of `attribute` in each feature that has `module`, in the order of `FEATURES`."""
    names = (f"ocraudit.{package}.{module}" for package in FEATURES)
    return [getattr(import_module(name), attribute) for name in names if find_spec(name)]
