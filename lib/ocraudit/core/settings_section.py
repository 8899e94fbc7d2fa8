"""The base class of settings sections, which loads them from TOML and flags."""

import difflib
import re
import tomllib
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from ocraudit.core.errors import SettingsError


def _validate_directory_name(name: str) -> str:
    if not re.fullmatch(r"\w([\w .-]{0,98}\w)?", name):
        raise ValueError("use up to 100 letters and digits, with spaces, '.', '_' or '-' between them")
    return name


DirectoryName = Annotated[str, AfterValidator(_validate_directory_name)]


def define_setting(default: Any, description: str, metavar: str | None = None, **constraints: Any) -> Any:
    """A field whose `description` and `metavar` also serve its flag's help and the reference of settings."""
    return Field(default, description=description, json_schema_extra={"metavar": metavar}, **constraints)


class SettingsSection(BaseModel):
    """A TOML table of settings. An unknown key is rejected, and the error suggests the closest known key."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _validate_keys(cls, values: Any) -> Any:
        for key in values if isinstance(values, Mapping) else ():
            if key not in cls.model_fields:
                key_paths = cls._get_key_paths()
                [closest_key] = difflib.get_close_matches(key, list(key_paths), n=1, cutoff=0)
                raise ValueError(f"unknown key '{key}'; did you mean '{key_paths[closest_key]}'?")
        return values

    @classmethod
    def _get_key_paths(cls) -> dict[str, str]:
        """The dotted path of each key of this section and of its nested sections."""
        nested_paths = {
            key: f"{name}.{path}"
            for name, field in cls.model_fields.items()
            if isinstance(field.default, SettingsSection)
            for key, path in field.default._get_key_paths().items()
        }
        return nested_paths | {name: name for name in cls.model_fields}

    @classmethod
    def from_toml(
        cls, path: str | PathLike[str] | None, flags: Mapping[str, Any], defaults: Mapping[str, Any] = {}
    ) -> Self:
        """Read the file at `path`, if any, then apply `flags` by dotted key, except those that are None."""
        try:
            values = tomllib.loads(Path(path).read_text(encoding="utf-8-sig")) if path else {}
        except (OSError, ValueError) as error:
            raise SettingsError(f"cannot read the settings in {path}: {error}") from None
        for dotted_key, value in flags.items():
            *sections, key = dotted_key.split(".")
            table: Any = values
            for section in sections:
                table = table.setdefault(section, {}) if isinstance(table, dict) else None
            if value is not None and isinstance(table, dict):
                table[key] = value
        try:
            return cls.model_validate({**defaults, **values})
        except ValidationError as error:
            first_error = error.errors()[0]
            location = ".".join(map(str, first_error["loc"])) or path
            raise SettingsError(f"{location}: {first_error['msg'].removeprefix('Value error, ')}") from None
