"""How a feature declares a command, and flags that take their help and default from the settings classes."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Callable
from typing import Any, Literal, NamedTuple, get_args, get_origin

from ocraudit.core.settings import BaseSettings
from ocraudit.core.settings_section import SettingsSection

SETTING_PREFIX = "set:"
"""Starts the `dest` of a flag that overrides a setting. The rest is the setting's dotted key."""
TEXT_SETTINGS = ("scoring.profile", "reading.encoding")
"""The settings that every command that reads text has flags for."""


class Command(NamedTuple):
    add_arguments: Callable[[ArgumentParser], None]
    run: Callable[[Namespace, Any], None]
    """Receives the arguments, and settings that are an instance of every feature's settings class."""
    updates_report: Callable[[Namespace], bool] = lambda arguments: False
    """Whether the warehouse's report is written after `run` returns or raises `GateError`."""


def add_common_flags(parser: ArgumentParser) -> None:
    add_setting_flags(parser, BaseSettings, "warehouse")
    parser.add_argument("--config", metavar="FILE.toml", help="settings; flags override them")


def add_input_flags(parser: ArgumentParser, *column_fields: str) -> None:
    """The flags of a command that reads a collection, with a `--FIELD-column` for each of `column_fields`."""
    add_setting_flags(parser, BaseSettings, "reading.path_pattern", "reading.metadata")
    for field in column_fields:
        add_setting_flag(parser, BaseSettings, f"reading.columns.{field}", f"--{field}-column")
    add_setting_flag(parser, BaseSettings, "reading.columns.group", "--group-by")
    add_setting_flags(parser, BaseSettings, "progress")


def add_setting_flags(parser: ArgumentParser, settings_type: type[SettingsSection], *keys: str) -> None:
    """Add a flag for each dotted key of `settings_type`, named after the key's last part."""
    for key in keys:
        add_setting_flag(parser, settings_type, key, f"--{key.rpartition('.')[2].replace('_', '-')}")


def add_setting_flag(
    parser: ArgumentParser, settings_type: type[SettingsSection], key: str, flag: str
) -> None:
    *section_names, name = key.split(".")
    for section_name in section_names:
        settings_type = type(settings_type.model_fields[section_name].default)
    field = settings_type.model_fields[name]
    options: dict[str, Any] = {"default": None, "help": field.description}
    if isinstance(field.default, bool):
        options["action"] = BooleanOptionalAction if field.default else "store_true"
    elif choices := _find_literals(field.annotation):
        options["choices"] = choices
    else:
        extra = field.json_schema_extra
        metavar = extra.get("metavar") if isinstance(extra, dict) else None
        options["metavar"] = metavar or ("X" if isinstance(field.default, float) else "N")
        options["nargs"] = "+" if isinstance(field.default, tuple) else None
    if field.default is not None and field.default is not False:
        default = " ".join(map(str, field.default)) if isinstance(field.default, tuple) else field.default
        options["help"] = f"{field.description} (default: {'on' if default is True else default})"
    parser.add_argument(flag, dest=SETTING_PREFIX + key, **options)


def _find_literals(annotation: Any) -> list[str]:
    """The values of a `Literal`, which may be optional."""
    if get_origin(annotation) is Literal:
        return list(get_args(annotation))
    return [value for argument in get_args(annotation) for value in _find_literals(argument)]
