"""Assembly of the page from the sections that the features declare."""

import shlex
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from importlib.metadata import version
from importlib.resources import files
from itertools import chain

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ocraudit.catalog import CATALOG
from ocraudit.core.plural import format_count
from ocraudit.features import FEATURES, load_components
from ocraudit.presentation import formatters
from ocraudit.presentation.section import ReportSection
from ocraudit.presentation.source import LimitedRows, ReportSource
from ocraudit.quality.bands import get_band
from ocraudit.warehouse.history import describe_unfinished_run, get_last_audit
from ocraudit.warehouse.snapshots import open_snapshot
from ocraudit.warehouse.sql import open_connection
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables.metrics import QualitySummaryRow

MAX_CHAPTERS = 4
"""The collections that get every section. The others are only listed in `collections`."""
MAX_COLLECTIONS = 200

_SUMMARIES_SQL = "FROM quality_summary WHERE level = 'collection'"
_FILTERS = {
    "band_names": formatters.format_band_names,
    "count": format_count,
    "decade": formatters.format_decade,
    "escape_invisible": formatters.escape_invisible_characters,
    "get_band": get_band,
    "group": formatters.format_group,
    "number": formatters.format_number,
    "percent": formatters.format_percent,
    "percentage_points": formatters.format_percentage_points,
    "publication": formatters.format_publication,
    "quote": shlex.quote,
    "rounded": formatters.format_rounded,
    "short": formatters.truncate_text,
    "without_secrets": formatters.strip_credentials,
}


class CollectionRow(QualitySummaryRow):
    last_run: str
    gates_failed: list[str] | None


def render_page(warehouse: Warehouse, collection: str | None, is_exclusive: bool) -> str:
    """The page with `collection` first, and with no other if `is_exclusive`."""
    warehouse = open_snapshot(warehouse)
    if collection is not None:
        get_last_audit(warehouse, collection)
    sections = sorted(chain(*load_components("report", "SECTIONS")), key=lambda section: section.position)
    chapter_sections = [section for section in sections if section.scope == "collection"]
    with open_connection(warehouse, CATALOG) as connection:
        source = ReportSource(warehouse, connection)
        collections: LimitedRows[CollectionRow] = source.query_limited_rows(
            f"""FROM (
                SELECT collection, max(run_id) AS last_run,
                    arg_max_null(gates_failed, run_id) FILTER (command = 'audit') AS gates_failed
                FROM runs WHERE state = 'done' GROUP BY collection HAVING bool_or(command = 'audit'))
            LEFT JOIN ({_SUMMARIES_SQL}) USING (collection) WHERE NOT $is_exclusive OR collection = $first""",
            "collection IS DISTINCT FROM $first, last_run DESC",
            MAX_COLLECTIONS,
            is_exclusive=is_exclusive,
            first=collection,
        )
        sources = [replace(source, collection=row["collection"]) for row in collections.rows[:MAX_CHAPTERS]]
        template = _create_environment(sections).get_template("report.html")
        return template.render(
            source=source,
            collections=collections,
            chapters=[_build_chapter(chapter_source, chapter_sections) for chapter_source in sources],
            chapter_sections=chapter_sections,
            warehouse_sections=[section for section in sections if section.scope == "warehouse"],
            unfinished_run=describe_unfinished_run(warehouse, collection if is_exclusive else None),
            now=datetime.now(UTC),
            version=version("ocraudit"),
        )


def _build_chapter(source: ReportSource, sections: Sequence[ReportSection]) -> dict[str, object]:
    """The templates' variable `c`."""
    sql = f"{_SUMMARIES_SQL} AND collection = $collection"
    summary: QualitySummaryRow | None = source.query_first_row(sql)
    section_data = {section.name: source.build_once(section.build) for section in sections}
    return {"source": source, "name": source.collection, "whole": summary} | section_data


def _create_environment(sections: Sequence[ReportSection]) -> Environment:
    packages = (f"ocraudit.{name}" for name in ("report", "presentation", *FEATURES))
    loader = ChoiceLoader([PackageLoader(name) for name in packages if (files(name) / "templates").is_dir()])
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, finalize=_sanitize_value
    )
    environment.filters |= _FILTERS
    environment.globals |= {"BAND_NAMES": formatters.BAND_NAMES, "BAND_RANGES": formatters.BAND_RANGES}
    for section in sections:
        environment.globals |= section.template_globals
    return environment


def _sanitize_value(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = formatters.replace_control_characters(value)
    return Markup(text) if isinstance(value, Markup) else text
