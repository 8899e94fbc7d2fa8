"""`ocraudit report`."""

from argparse import ArgumentParser, Namespace

from ocraudit.core.settings import BaseSettings
from ocraudit.presentation.command import SETTING_PREFIX, Command, add_common_flags
from ocraudit.presentation.console import print_summary
from ocraudit.report import write_report
from ocraudit.warehouse.store import Warehouse


def add_report_arguments(parser: ArgumentParser) -> None:
    collection_help = "put it first; with --output, show it alone"
    parser.add_argument(
        "--collection", dest=f"{SETTING_PREFIX}collection", metavar="NAME", help=collection_help
    )
    parser.add_argument("--output", metavar="FILE.html", help="(default: report.html in the warehouse)")
    add_common_flags(parser)


def run_report(arguments: Namespace, settings: BaseSettings) -> None:
    collection = settings.collection if "collection" in settings.model_fields_set else None
    location = write_report(Warehouse.open(settings.warehouse), collection, arguments.output)
    print_summary([("Report", location)])


COMMANDS = {"report": Command(add_report_arguments, run_report)}
