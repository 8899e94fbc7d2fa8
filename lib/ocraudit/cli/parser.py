"""The argument parser. Only the chosen command's module is imported, so that each starts quickly."""

from argparse import ArgumentParser
from collections.abc import Collection
from importlib import import_module
from typing import TYPE_CHECKING

from ocraudit.features import FEATURES

if TYPE_CHECKING:
    from ocraudit.presentation.command import Command

_BUILTIN_COMMANDS = {
    "report": "write the findings as one HTML file that opens offline",
    "sql": "query the warehouse's tables and views by name",
    "compare": "score one OCR file against its truth, and show the differences",
}
SUMMARIES = dict(item for commands in (*FEATURES.values(), _BUILTIN_COMMANDS) for item in commands.items())
"""Every command's summary, by name."""


def load_command(name: str) -> Command:
    package = next((package for package, commands in FEATURES.items() if name in commands), None)
    return import_module(f"ocraudit.{package}.cli" if package else f"ocraudit.cli.{name}").COMMANDS[name]


def build_parser(loaded_names: Collection[str]) -> ArgumentParser:
    """A parser that lists every command, and knows the arguments of those in `loaded_names`."""
    parser = ArgumentParser(prog="ocraudit", description="Audit the OCR of newspaper collections.")
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in SUMMARIES.items():
        description = f"{summary[0].upper()}{summary[1:]}."
        subparser = subparsers.add_parser(name, help=summary, description=description)
        if name in loaded_names:
            load_command(name).add_arguments(subparser)
    return parser
