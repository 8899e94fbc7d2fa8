"""How a feature declares a section of the report."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from ocraudit.presentation.source import ReportSource


class ReportSection(NamedTuple):
    """An item of a feature's `report.SECTIONS`. Its template may import the macros of `parts.html`.

    A collection's section is rendered with the anchor prefix `id`, `source` and the chapter `c`, which holds
    `name`, `whole` (the collection's row of `quality_summary`) and each section's data under the section's name.
    A warehouse's section is rendered with `data`, `source`, `collections` and `chapters`.
    """

    name: str
    """The anchor of its element: `{id}-{name}` for a collection, and `name` for the warehouse."""
    template: str
    """A file in the feature's directory `templates`. Its name must be unique among all features."""
    position: int
    """The sort key. A warehouse's section precedes the chapters if this is negative, and otherwise follows them."""
    build: Callable[[ReportSource], object] = lambda source: None
    """Queries the template's data."""
    link_text: str | None = None
    """Its entry in each chapter's navigation."""
    scope: Literal["collection", "warehouse"] = "collection"
    requires_text: bool = True
    """Whether a collection with neither text nor truth omits it. Such sections follow the navigation."""
    highlight_template: str | None = None
    """Items for the verdict's list of findings. It also receives `lead`, the quality that the verdict is based on."""
    template_globals: Mapping[str, object] = {}
    """Constants and functions for the feature's templates."""
