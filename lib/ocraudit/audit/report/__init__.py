"""The audit's sections of the report."""

from ocraudit.audit.report import checks, decisions, quality, samples, verdict
from ocraudit.presentation.section import ReportSection

SECTIONS = (
    ReportSection("collections", "overview.html", -1, scope="warehouse"),
    ReportSection(
        "verdict",
        "verdict.html",
        0,
        verdict.build_verdict_section,
        requires_text=False,
        template_globals=verdict.TEMPLATE_GLOBALS,
    ),
    ReportSection("quality", "quality.html", 10, quality.build_quality_section, "Quality"),
    ReportSection("confusions", "confusions.html", 20, quality.query_confusions, "Misreadings"),
    ReportSection("samples", "samples.html", 30, samples.build_samples_section, "Samples"),
    ReportSection("reocr", "reocr.html", 50, decisions.query_reocr_ranking, "Re-OCR"),
    ReportSection("filter", "filter.html", 60, decisions.build_filter_section, "Filters"),
    ReportSection("checks", "checks.html", 100, checks.build_checks_section, "Checks"),
    ReportSection("methods", "methods.html", 200, link_text="Methods", scope="warehouse"),
)
