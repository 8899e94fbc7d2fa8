"""`ocraudit sql`."""

import sys
from argparse import ArgumentParser, Namespace

from ocraudit.catalog import CATALOG
from ocraudit.core.settings import BaseSettings
from ocraudit.presentation.command import Command, add_common_flags
from ocraudit.presentation.console import print_csv, print_json, print_table
from ocraudit.warehouse.history import describe_unfinished_run
from ocraudit.warehouse.snapshots import open_snapshot
from ocraudit.warehouse.sql import run_query
from ocraudit.warehouse.store import Warehouse

_PRINTERS = {"table": print_table, "csv": print_csv, "json": print_json}


def add_sql_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("query", metavar="QUERY", help="DuckDB's SQL; try 'SHOW TABLES'")
    parser.add_argument("--format", choices=tuple(_PRINTERS), default="table", help="(default: table)")
    add_common_flags(parser)


def run_sql(arguments: Namespace, settings: BaseSettings) -> None:
    warehouse = open_snapshot(Warehouse.open(settings.warehouse))
    if warning := describe_unfinished_run(warehouse):
        print(f"ocraudit: {warning}", file=sys.stderr)
    with run_query(warehouse, CATALOG, arguments.query) as (names, rows):
        _PRINTERS[arguments.format](names, rows)


COMMANDS = {"sql": Command(add_sql_arguments, run_sql)}
