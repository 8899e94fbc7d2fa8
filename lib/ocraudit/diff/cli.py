"""`ocraudit diff`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from ocraudit.core.plural import format_count
from ocraudit.core.settings import BaseSettings
from ocraudit.diff.comparison import get_group_name
from ocraudit.diff.job import DiffResult, diff
from ocraudit.diff.tables import DiffArticleRow, DiffSummaryRow
from ocraudit.diff.validation import validate_collections
from ocraudit.presentation.command import Command, add_common_flags
from ocraudit.presentation.console import label_lines, print_summary, print_table, to_json
from ocraudit.presentation.formatters import format_percent
from ocraudit.runtime.command import start_spark_command
from ocraudit.warehouse.tables.metrics import GROUP

type TotalsByBasis = dict[str, DiffSummaryRow]

_MAX_PRINTED_GROUPS = 15
_MAX_PRINTED_IDS = 3


def add_diff_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD", help="the name of an audited collection")
    parser.add_argument("new", metavar="NEW", help="the same articles after a new engine or a correction")
    parser.add_argument("--json", action="store_true", help="print the groups and regressions as JSON")
    add_common_flags(parser)


def run_diff(arguments: Namespace, settings: BaseSettings) -> None:
    old, new = arguments.old, arguments.new
    validate_collections(old, new, settings)
    with start_spark_command(settings) as (spark, progress):
        result = diff(spark, old, new, settings, progress)
    totals = {group["basis"]: group for group in result.groups if group["level"] == "collection"}
    notes = list(_generate_notes(result, totals))
    if arguments.json:
        rows = {"groups": result.groups, "regressions": result.regressions, "unpaired": result.unpaired}
        print(to_json({"old": old, "new": new} | rows | {"notes": notes}))
        return

    print_summary([("Compared", f"'{old}' (old) with '{new}' (new)")])
    for basis in ("measured", "estimated"):
        if basis in totals:
            print_summary(label_lines(basis.capitalize(), _describe_total(totals[basis])))
    print_summary(label_lines("Missing", list(_describe_unpaired(result, totals, old, new)) or ["nothing"]))
    for level in GROUP:
        _print_groups(level, result.groups)
    if result.regressions:
        print()
        names = ["worst regressions", "basis", "old", "new", "change", "words"]
        print_table(names, map(_format_article, result.regressions))
    print()
    query = "ocraudit sql 'FROM diff_articles ORDER BY change'"
    print_summary([*label_lines("Note", notes), ("Results", f"in {settings.warehouse}; try: {query}")])


def _describe_total(total: DiffSummaryRow) -> Iterator[str]:
    low, high, article_count = total["low"], total["high"], total["articles"]
    if low is None or high is None:
        verdict = "one article is too few to judge"
    else:
        verdict = "better" if low > 0 else "worse" if high < 0 else "no clear change"
        verdict += f" (90% interval {low:+.3f} to {high:+.3f})"
    yield "similarity {old_similarity:.3f} to {new_similarity:.3f}, {change:+.3f}: ".format(**total) + verdict
    better, worse = (round((share or 0) * article_count) for share in (total["better"], total["worse"]))
    yield (
        f"of {format_count(article_count, 'article')}, {better:,} better ({format_percent(total['better'])}), "
        f"{worse:,} worse ({format_percent(total['worse'])}) and {article_count - better - worse:,} the same"
    )
    if total["old_wer"] is not None:
        yield "CER {old_cer:.1%} to {new_cer:.1%}, WER {old_wer:.1%} to {new_wer:.1%}".format(**total)


def _describe_unpaired(result: DiffResult, totals: TotalsByBasis, old: str, new: str) -> Iterator[str]:
    for basis, name in (("only_old", old), ("only_new", new)):
        if basis in totals:
            count = totals[basis]["articles"]
            ids = [row["article_id"] for row in result.unpaired if row["basis"] == basis][:_MAX_PRINTED_IDS]
            yield f"{format_count(count, 'article')} only in '{name}': {', '.join(ids)}{', …' * (count > len(ids))}"


def _print_groups(level: str, rows: list[DiffSummaryRow]) -> None:
    groups = [row for row in rows if row["level"] == level and row["change"] is not None]
    if len(set(map(get_group_name, groups))) < 2:
        return
    heading = level
    if len(groups) > _MAX_PRINTED_GROUPS and level != "decade":
        heading = f"{level}: the {_MAX_PRINTED_GROUPS} lowest of {len(groups):,}"
        groups = sorted(groups, key=lambda group: group["change"] or 0)[:_MAX_PRINTED_GROUPS]
    print()
    names = [heading, "basis", "articles", "old", "new", "change", "90% interval", "better", "worse"]
    print_table(names, map(_format_group, groups))


def _format_group(row: DiffSummaryRow) -> list[object]:
    label = "unknown" if (name := get_group_name(row)) is None else str(name)
    interval = "too few" if row["low"] is None else f"{row['low']:+.3f} to {row['high']:+.3f}"
    shares = format_percent(row["better"]), format_percent(row["worse"])
    return [label, row["basis"], row["articles"], *_format_similarities(row), interval, *shares]


def _format_article(row: DiffArticleRow) -> list[str]:
    word_counts = f"{row['old_words']:,} to {row['new_words']:,}"
    return [row["article_id"], row["basis"], *_format_similarities(row), word_counts]


def _format_similarities(row: DiffSummaryRow | DiffArticleRow) -> list[str]:
    values = f"{row['old_similarity']:.3f}", f"{row['new_similarity']:.3f}", f"{row['change']:+.4f}"
    return ["~" * (row["basis"] == "estimated") + value for value in values]


def _generate_notes(result: DiffResult, totals: TotalsByBasis) -> Iterator[str]:
    measured = totals.get("measured", {})
    if count := measured.get("truth_differs"):
        caveat = ", perhaps only in normalising" if result.rescored_as else ""
        yield f"the two truths differ for {format_count(count, 'article')}{caveat}; the new one scored both sides"
    if result.rescored_as:
        yield (
            f"the audits normalised text differently; both sides were measured with profile "
            f"{result.rescored_as.profile} and all their equivalences, but estimates are as stored"
        )
    if estimated := totals.get("estimated"):
        yield "estimates (~) see only whether text looks right: fluent invented text fools them, and so does lost text"
        if estimated["drift"]:
            yield f"a new engine alone can move them by {estimated['drift']:.2f}; check with `ocraudit sample`"
        if (change := measured.get("estimated_change")) is not None:
            yield f"where there is truth, they say {change:+.3f} and it says {measured['change']:+.3f}"
        if count := estimated["shortened"]:
            yield f"{format_count(count, 'estimated article')} lost over a fifth of the words"
        if count := estimated["model_differs"]:
            yield f"the two sides of {format_count(count, 'article')} were estimated by different models"
    if "unscored" in totals:
        articles = format_count(totals["unscored"]["articles"], "article")
        yield f"{articles} not compared: a page is missing, or there is neither truth nor an estimate"


COMMANDS = {"diff": Command(add_diff_arguments, run_diff)}
