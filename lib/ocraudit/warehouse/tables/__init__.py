"""The tables that several features share. A feature declares the others in its own `tables.py`."""

from ocraudit.warehouse.declaration import Catalog
from ocraudit.warehouse.tables.articles import ALIGNMENTS, ARTICLES, BATCH_CONFUSIONS, SCORES, TRUTHS
from ocraudit.warehouse.tables.metadata import BATCH_REJECTS, BATCHES, REJECTS, RUNS, SOURCES, WAITING_TRUTHS
from ocraudit.warehouse.tables.metrics import CALIBRATIONS, CONFUSIONS, QUALITY_SUMMARY, SAMPLES, VALIDATIONS

__all__ = [
    "ALIGNMENTS",
    "ARTICLES",
    "BATCHES",
    "BATCH_CONFUSIONS",
    "BATCH_REJECTS",
    "CALIBRATIONS",
    "CONFUSIONS",
    "QUALITY_SUMMARY",
    "REJECTS",
    "RUNS",
    "SAMPLES",
    "SCORES",
    "SHARED_CATALOG",
    "SOURCES",
    "TRUTHS",
    "VALIDATIONS",
    "WAITING_TRUTHS",
]

SHARED_CATALOG = Catalog(
    (
        ARTICLES,
        SCORES,
        ALIGNMENTS,
        TRUTHS,
        SOURCES,
        BATCH_CONFUSIONS,
        BATCH_REJECTS,
        RUNS,
        BATCHES,
        REJECTS,
        WAITING_TRUTHS,
        QUALITY_SUMMARY,
        CONFUSIONS,
        VALIDATIONS,
        SAMPLES,
        CALIBRATIONS,
    )
)
