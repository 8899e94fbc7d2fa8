"""The checks of `ocraudit trend` that run before Spark starts."""

from collections.abc import Sequence

from ocraudit.core.errors import InputError, SettingsError
from ocraudit.core.settings import BaseSettings
from ocraudit.core.terms import split_terms
from ocraudit.core.text import normalize_text
from ocraudit.trend.word_list import load_custom_lexicons
from ocraudit.warehouse.history import get_last_audit, read_scoring_settings
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import BATCHES, QUALITY_SUMMARY

MAX_TERMS = 200
MAX_TERM_LENGTH = 100


def validate_terms(terms: Sequence[str], settings: BaseSettings) -> list[str]:
    """The distinct normalized `terms`. Raises if they cannot be searched for in `settings.collection`."""
    if isinstance(terms, str):
        raise TypeError("terms must be a list of strings; put a single term in a list")
    warehouse = Warehouse.open(settings.warehouse)
    audit = get_last_audit(warehouse, settings.collection)
    scoring = read_scoring_settings(audit)
    normalized_terms: dict[str, None] = {}
    for term in terms:
        normalized = " ".join(split_terms(normalize_text(term, scoring.profile, scoring.equivalences)))
        if not 0 < len(normalized) <= MAX_TERM_LENGTH:
            raise SettingsError(
                f"cannot search for {term[:40]!r}: a term is 1 to {MAX_TERM_LENGTH} letters, digits and spaces"
            )
        normalized_terms[normalized] = None
    if not 0 < (term_count := len(normalized_terms)) <= MAX_TERMS:
        raise SettingsError(
            f"give 1 to {MAX_TERMS} terms, not {term_count}; earlier runs' terms stay in the tables"
        )
    decades = warehouse.read_rows(QUALITY_SUMMARY, run_id=audit["run_id"], level="decade")
    if all(row["decade"] is None for row in decades):
        raise create_undated_error(settings.collection)
    load_custom_lexicons(warehouse.read_rows(BATCHES, collection=settings.collection))
    return list(normalized_terms)


def create_undated_error(collection: str) -> InputError:
    return InputError(
        f"no article of collection '{collection}' has both text and a date, so there is no trend; "
        "give the input a date or year column, and audit it again"
    )
