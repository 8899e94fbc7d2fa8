"""The settings of `impact retrieval`."""

from typing import Literal

from ocraudit.core.settings import Share
from ocraudit.core.settings_section import SettingsSection, define_setting

DEPTHS = (5, 10, 25)
"""The cutoffs at which rankings are compared."""

MAX_QUERIES = 50_000
"""The driver holds every query's top results in memory."""

MatchMode = Literal["any", "all", "phrase"]


class RetrievalOptions(SettingsSection):
    """What is searched for, and how results are ranked."""

    queries: str | None = define_setting(None, "one query a line (default: drawn from the truth)", "FILE")
    query_count: int = define_setting(3_000, "queries to draw without a file", ge=1, le=MAX_QUERIES)
    nouns: bool = define_setting(
        True, "draw nouns if `impact linguistic` has tagged the truth, not any content word"
    )
    match: MatchMode = define_setting("any", "which of a query's words an article must hold")
    k1: float = define_setting(1.2, "BM25's weight of repeated words", ge=0, le=1_000)
    b: Share = define_setting(0.75, "BM25's weight of article length")
