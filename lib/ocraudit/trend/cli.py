"""`ocraudit trend`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from decimal import Decimal

from ocraudit.core.plural import format_count
from ocraudit.presentation.command import Command, add_common_flags, add_setting_flags
from ocraudit.presentation.console import (
    escape_control_characters,
    label_lines,
    print_summary,
    print_table,
    to_json,
)
from ocraudit.presentation.formatters import format_percent
from ocraudit.runtime.command import start_spark_command
from ocraudit.trend import job
from ocraudit.trend.chart import describe_verdict, resolve_chart_location, write_chart
from ocraudit.trend.results import Trend, TrendResult
from ocraudit.trend.settings import TrendSettings
from ocraudit.trend.tables import TrendSeriesRow
from ocraudit.trend.validation import validate_terms
from ocraudit.warehouse.store import Warehouse

_MAX_PRINTED_FORMS = 8


def add_trend_arguments(parser: ArgumentParser) -> None:
    term_help = "a word, or a phrase in quotes; case is ignored"
    parser.add_argument("terms", nargs="+", metavar="TERM", help=term_help)
    add_setting_flags(parser, TrendSettings, "collection", "trend.by", "trend.chart", "trend.seed")
    parser.add_argument("--json", action="store_true", help="print the series and misreadings as JSON")
    add_common_flags(parser)


def run_trend(arguments: Namespace, settings: TrendSettings) -> None:
    validate_terms(arguments.terms, settings)
    chart = resolve_chart_location(Warehouse.open(settings.warehouse), settings.trend.chart)
    with start_spark_command(settings) as (spark, progress):
        result = job.trend(spark, arguments.terms, settings, progress)
    write_chart(chart, settings.collection, result.terms)
    notes = list(_generate_notes(result))
    if arguments.json:
        terms = [{**term, "series": series, "misreadings": forms} for term, series, forms in result.terms]
        print(to_json({"collection": settings.collection, "terms": terms, "chart": chart, "notes": notes}))
        return

    for trend in result.terms:
        _print_trend(trend)
    units = "raw and corrected are per million words; recall and corrected are estimates"
    hint = f"in {settings.warehouse}; try: ocraudit sql 'FROM trend_series'"
    print_summary([*label_lines("Note", [units, *notes]), ("Chart", chart), ("Results", hint)])


def _print_trend(trend: Trend) -> None:
    summary = trend.summary
    print(escape_control_characters(f'"{summary["term"]}": {_format_headline(trend)}'), end="\n\n")
    period = "year" if summary["period_years"] == 1 else "decade"
    print_table(
        [period, "articles", "hits", "misread", "raw", "recall", "corrected", "90% interval"],
        ([row["period"], row["articles"], row["hits"], *_format_estimates(row)] for row in trend.series),
    )
    print()
    lines = []
    for heading, real_word in (("Misread as", False), ("Real words", True)):
        if forms := [row for row in trend.misreadings if row["real_word"] == real_word]:
            text = ", ".join(f"{row['form']} ({row['count']:,})" for row in forms[:_MAX_PRINTED_FORMS])
            lines.append((heading, text + ", …" * (len(forms) > _MAX_PRINTED_FORMS)))
    if any(row["real_word"] for row in trend.misreadings):
        lines.append(("", "these may be the term or just what was printed, so they are not counted"))
    if source := summary["misreading_of"]:
        lines.append(("Beware", f'many hits may be other words misread, such as "{source}"; read some first'))
    print_summary(lines or [("Misread as", "nothing that was found")])
    print()


def _format_headline(trend: Trend) -> str:
    summary = trend.summary
    verdict, year, raw_ratio = describe_verdict(trend), summary["later_from"], summary["raw_ratio"]
    if year is None or not trend.is_found:
        return verdict
    if summary["ratio"] is None:
        return f"{verdict}; not found before {year}"
    raw = "no exact hit before then" if raw_ratio is None else f"uncorrected, {raw_ratio:.2f}"
    interval = (
        "at least {ratio_low:.2f}" if summary["ratio_high"] is None else "{ratio_low:.2f} to {ratio_high:.2f}"
    )
    ratio = f"{summary['ratio']:.2f} times as frequent from {year} as before ({interval.format(**summary)})"
    return f"{verdict}; {ratio}; {raw}"


def _format_estimates(row: TrendSeriesRow) -> list[object]:
    values = row["misread"], row["raw"], row["corrected"]
    misread, raw, corrected = ("unknown" if value is None else Decimal(f"{value:.1f}") for value in values)
    if row["corrected"] is None:
        return ["unknown", raw, "unknown", "unknown", "unknown"]
    is_measured = row["basis"] == "measured"
    interval = "counted in the truth" if is_measured else f"{row['low']:.1f} to {row['high']:.1f}"
    return [misread, raw, format_percent(row["recall"]), corrected, interval]


def _generate_notes(result: TrendResult) -> Iterator[str]:
    if result.undated:
        hits = sum(trend.summary["undated_hits"] for trend in result.terms)
        yield f"{format_count(result.undated, 'article')} with no date left out, with {format_count(hits, 'hit')}"
    if result.unrated_words:
        yield (
            f"{format_count(result.unrated_words, 'word')} of unknown quality taken as average; "
            "a period that is mostly these is not corrected"
        )
    if result.terms[0].summary["confusions"] == "shipped":
        yield "the confusions are those of English newspapers; truth for some articles would teach this collection's"


COMMANDS = {"trend": Command(add_trend_arguments, run_trend)}
