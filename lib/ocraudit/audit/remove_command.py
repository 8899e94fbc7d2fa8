"""`ocraudit remove`."""

from argparse import ArgumentParser, Namespace

from ocraudit.audit.job.removal import build_selection, remove
from ocraudit.core.plural import format_count
from ocraudit.core.settings import BaseSettings
from ocraudit.ingest.inputs import is_source_missing
from ocraudit.presentation.command import add_common_flags, add_setting_flags
from ocraudit.presentation.console import label_lines, print_summary
from ocraudit.runtime.command import start_spark_command

_MAX_PRINTED_PUBLICATIONS = 10


def add_remove_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help="audited files, directories or archives")
    parser.add_argument("--publication", metavar="NAME", help="remove its articles, in place of PATH")
    parser.add_argument(
        "--dry-run", action="store_true", help="list what would be removed, and change nothing"
    )
    add_setting_flags(parser, BaseSettings, "collection")
    add_common_flags(parser)


def run_remove(arguments: Namespace, settings: BaseSettings) -> None:
    paths, publication, dry_run = arguments.paths, arguments.publication, arguments.dry_run
    build_selection(paths, publication, settings)
    with start_spark_command(settings) as (spark, progress):
        removal = remove(spark, paths, settings, progress, publication=publication, dry_run=dry_run)
    counts, sources = removal.article_counts, removal.first_sources
    total = f"{format_count(counts.total(), 'article')} from {format_count(removal.source_count, 'source')}"
    titles = [
        f"{name or 'no publication'}: {count:,}"
        for name, count in counts.most_common(_MAX_PRINTED_PUBLICATIONS)
    ]
    more = (
        [f"and {removal.source_count - len(sources):,} more"] if removal.source_count > len(sources) else []
    )
    lines = [("To remove" if dry_run else "Removed", total), *label_lines("Articles", titles)]
    lines += label_lines("Sources", sources + more)
    if dry_run:
        lines.append(("Note", "nothing was changed; leave out --dry-run to remove them"))
    elif not all(map(is_source_missing, sources)):
        lines.append(
            ("Note", "the files still exist, so an audit whose inputs include them will add them again")
        )
    print_summary(lines)
