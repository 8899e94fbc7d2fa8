"""Generate the reference pages that describe the code: the command line, settings, tables and Python API."""

import inspect
import json
import re
from argparse import ArgumentParser, HelpFormatter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, Literal, get_args, get_origin, get_protocol_members, is_protocol

import duckdb
from pydantic import BaseModel
from pydantic.fields import FieldInfo

from ocraudit.catalog import CATALOG
from ocraudit.cli.parser import SUMMARIES, build_parser
from ocraudit.settings import Settings
from ocraudit.warehouse.declaration import build_arrow_schema

REFERENCE_DIRECTORY = Path(__file__).parent / "reference"
NOTICE = "<!-- Generated from the code by `make reference`. Do not edit. -->"
LINE_WIDTH = 110
BOUND_OPERATORS = {"gt": ">", "ge": "≥", "lt": "<", "le": "≤"}
PUBLIC_API = {
    "ocraudit": "read compare estimate OcrauditError InputError AmbiguousInputError SettingsError",
    "ocraudit.quality.estimator": "estimate_batch",
    "ocraudit.noise": "degrade Channel ChannelModel Tesseract",
    "ocraudit.noise.channel.fitting": "fit_pairs",
    "ocraudit.noise.engine": "Engine",
    "ocraudit.noise.printing": "print_and_read",
    "ocraudit.topics": "Corpus LDA SLDA TOT TONPT",
    "ocraudit.topics.evaluation": "evaluate",
    "ocraudit.topics.significance": "permutation_p lowest_worse_wer effect_size",
    "ocraudit.report": "write_report",
    "ocraudit.warehouse.store": "Warehouse.open",
    "ocraudit.spark": "start audit scores alignments register impact trend diff degrade experiment Settings Design",
}


def format_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines)


def describe_command(parser: ArgumentParser) -> Iterator[str]:
    """Yield the help of `parser` and of its subcommands, independent of the terminal's width and colours."""
    parser.formatter_class = partial(HelpFormatter, width=LINE_WIDTH)
    parser.color = False
    yield f"## {parser.prog}"
    yield f"```text\n{parser.format_help()}```"
    for action in parser._actions:  # argparse has no public accessor for subparsers.
        if isinstance(action.choices, dict):
            for name, subparser in action.choices.items():
                subparser.prog = f"{parser.prog} {name}"
                yield from describe_command(subparser)


def describe_command_line() -> Iterator[str]:
    yield "# Command line"
    yield "Flags override the [settings](settings.md). See also the [exit codes](../guides/audit.md#exit-codes)."
    yield from describe_command(build_parser(SUMMARIES))


def format_allowed_values(field: FieldInfo) -> str:
    """Return the choices and numeric bounds of `field`, separated by commas."""
    literals = [
        hint for hint in (field.annotation, *get_args(field.annotation)) if get_origin(hint) is Literal
    ]
    choices = [f"`{json.dumps(choice)}`" for literal in literals for choice in get_args(literal)]
    bounds = [
        f"{operator} {getattr(constraint, name):,}"
        for constraint in field.metadata
        for name, operator in BOUND_OPERATORS.items()
        if getattr(constraint, name, None) is not None
    ]
    return ", ".join(choices + bounds)


def describe_section(section: BaseModel, path: tuple[str, ...] = ()) -> Iterator[str]:
    """Yield a table of the keys of `section`, whose TOML name is `path`, and then its nested sections."""
    fields = type(section).model_fields
    subsections = {name: value for name, value in section if isinstance(value, BaseModel)}
    rows = [
        (
            f"`{name}`",
            "" if default is None else f"`{json.dumps(default)}`",
            format_allowed_values(fields[name]),
            fields[name].description or "",
        )
        for name, default in section.model_dump(mode="json").items()
        if name not in subsections
    ]
    yield f"## `[{'.'.join(path)}]`" if path else "## Top level"
    yield format_table(("key", "default", "allowed", "description"), rows)
    for name, subsection in subsections.items():
        yield from describe_section(subsection, (*path, name))


def describe_settings() -> Iterator[str]:
    yield "# Settings"
    yield (
        "Pass a TOML file with `--config`; [conf/ocraudit.toml](../../conf/ocraudit.toml) is a template.\n"
        "[Flags](command-line.md) override the file. Relative paths are resolved against the working directory."
    )
    yield from describe_section(Settings())


def describe_tables() -> Iterator[str]:
    yield "# Tables and views"
    yield "The [SQL guide](../guides/sql.md) shows how to query them. [schemas/](../../schemas) has each table's DDL."
    with duckdb.connect() as database:
        for table in CATALOG.tables:
            database.register(table.stored_name, build_arrow_schema(table.all_columns).empty_table())
        for name, query in CATALOG.all_views.items():
            database.execute(f"CREATE VIEW {name} AS {query}")
        view_columns = {name: database.view(name).columns for name in CATALOG.all_views}
    for table in CATALOG.tables:
        yield f"## {table.name}"
        history = f" `{table.stored_name}` has the rows of every run." if table.current else ""
        yield f"{table.comment} Stored as {table.format.title()}.{history}"
        rows = [(f"`{column.name}`", f"`{column.type}`", column.comment) for column in table.all_columns]
        derived_names = view_columns.get(table.name, [])[len(rows) :]
        rows += [(f"`{name}`", "", "Computed at query time, for the current rows.") for name in derived_names]
        yield format_table(("column", "type", "description"), rows)
    yield "## Views"
    view_rows = [
        (f"`{view}`", ", ".join(f"`{name}`" for name in view_columns[view])) for view in CATALOG.views
    ]
    yield format_table(("view", "columns"), view_rows)


def format_signature(name: str, member: Any) -> str:
    """Return the signature of `member` under `name`, without the module paths of its types."""
    text = re.sub(r"\b(?:[a-z_]+\.)+(?=[A-Z])", "", inspect.signature(member).format(max_width=LINE_WIDTH))
    text = re.sub(r"<function .*? at 0x[0-9a-f]+>", "...", text)
    return f"```python\n{name}{text}\n```"


def describe_member(name: str, member: Any) -> Iterator[str]:
    yield f"### {name}"
    is_model = inspect.isclass(member) and issubclass(member, BaseModel)
    if inspect.isclass(member) and issubclass(member, Exception):
        yield f"A subclass of {' and '.join(f'`{base.__name__}`' for base in member.__bases__)}."
    elif is_protocol(member):
        members = sorted(get_protocol_members(member))
        yield f"A protocol with the members {', '.join(f'`{attribute}`' for attribute in members)}."
    elif not is_model:
        yield format_signature(name, member)
    if docstring := inspect.getdoc(member):
        yield docstring


def describe_api() -> Iterator[str]:
    yield "# Python API"
    yield (
        "[Python and Spark](../guides/python-and-spark.md) has examples. The methods that the topic models share\n"
        "are described under [Topic models](topic-models.md#methods)."
    )
    for module, names in PUBLIC_API.items():
        yield f"## {module}"
        for name in names.split():
            yield from describe_member(name, resolve_name(f"{module}:{name}"))


def generate_pages() -> dict[str, str]:
    """Return the Markdown of each generated page, by its file name in `REFERENCE_DIRECTORY`."""
    pages = {
        "command-line.md": describe_command_line(),
        "settings.md": describe_settings(),
        "tables.md": describe_tables(),
        "api.md": describe_api(),
    }
    return {name: "\n\n".join((NOTICE, *blocks)) + "\n" for name, blocks in pages.items()}


if __name__ == "__main__":
    for file_name, markdown in generate_pages().items():
        (REFERENCE_DIRECTORY / file_name).write_text(markdown, encoding="utf-8")
