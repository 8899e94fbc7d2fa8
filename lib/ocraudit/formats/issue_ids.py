"""The id that identifies an issue in every format and delivery."""

import datetime

from ocraudit.formats.naming import make_slug


def build_issue_id(
    publication: str, date: datetime.date, edition: str | None = None, code: str | None = None
) -> str:
    """An id such as `le-temps_1871-03-04_ed2`. A catalogue's `code` for the title replaces `publication`."""
    fields = [code or publication.lower(), date.isoformat(), edition and f"ed{normalize_edition(edition)}"]
    return "_".join(make_slug(field)[:100] for field in fields if field)


def normalize_edition(edition: str) -> str:
    """`edition` without leading zeros."""
    return edition.lstrip("0")
