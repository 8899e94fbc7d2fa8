"""The settings that every command shares. A feature adds its own table in a subclass of `BaseSettings`."""

import codecs
from contextlib import suppress
from typing import Annotated, Literal

from pydantic import Field, PositiveInt, field_validator

from ocraudit.core.path_pattern import compile_path_pattern
from ocraudit.core.settings_section import DirectoryName, SettingsSection, define_setting

type Share = Annotated[float, Field(ge=0, le=1)]


class ColumnSettings(SettingsSection):
    """The column of an input table that holds each field, if its name is not one of the defaults."""

    id: str | None = define_setting(None, "the column of a table that holds the id", "NAME")
    text: str | None = define_setting(None, "the column of a table that holds the text", "NAME")
    truth: str | None = define_setting(None, "the column of a table that holds the truth", "NAME")
    date: str | None = define_setting(None, "the column of a table that holds the date", "NAME")
    publication: str | None = define_setting(None, "the column of a table that holds the publication", "NAME")
    language: str | None = define_setting(None, "the column of a table that holds the language", "NAME")
    kind: str | None = define_setting(None, "the column of a table that holds the kind", "NAME")
    label: str | None = define_setting(None, "the column of a table that holds the label", "NAME")
    title: str | None = define_setting(None, "the column of a table that holds the title", "NAME")
    group: str | None = define_setting(
        None, "join a table's rows that have the same value in this column into one article", "COLUMN"
    )


class LimitSettings(SettingsSection):
    """Sizes above which a source is rejected."""

    file_mb: PositiveInt = define_setting(64, "one page or text file; tables and archives are streamed")
    markup_nodes: PositiveInt = define_setting(2_000_000, "the tags and attributes of one XML or HTML file")
    unpacked_gb: PositiveInt = define_setting(500, "one archive")
    archive_depth: PositiveInt = define_setting(3, "archives inside archives")
    text_chars: PositiveInt = define_setting(10_000_000, "one article")
    pair_chars: PositiveInt = define_setting(1_500_000, "one article that is aligned with its truth")


class ReaderSettings(SettingsSection):
    """How input files are parsed into articles."""

    encoding: str = define_setting("utf-8", "the encoding of text files and tables", "NAME")
    date_order: Literal["day-first", "month-first"] | None = define_setting(
        None, "for dates such as 01/02/1900"
    )
    path_pattern: str | None = define_setting(
        None, "where a path has the publication, date, edition or language: {publication}/{date}", "PATTERN"
    )
    metadata: str | None = define_setting(
        None, "a table of publication, date, edition or language by path prefix", "FILE"
    )
    columns: ColumnSettings = ColumnSettings()
    extra_columns: tuple[str, ...] = define_setting((), "a table's other columns to put in Article.extra")
    limits: LimitSettings = LimitSettings()

    @field_validator("path_pattern")
    @classmethod
    def _validate_path_pattern(cls, pattern: str | None) -> str | None:
        if pattern is not None:
            compile_path_pattern(pattern)
        return pattern

    @field_validator("encoding")
    @classmethod
    def _validate_encoding(cls, name: str) -> str:
        with suppress(LookupError):
            "".encode(name)  # Raises LookupError for a codec that is not a text encoding, such as hex.
            # These can decode to lone surrogates, which no table can store.
            if (codec := codecs.lookup(name).name) not in ("utf-7", "unicode-escape", "raw-unicode-escape"):
                return codec
        raise ValueError(f"unknown encoding '{name}'; use a name such as cp1252 or utf-16")


class ScoringSettings(SettingsSection):
    """How articles are normalised and scored."""

    profile: Literal["default", "paper", "historical"] = define_setting(
        "default", "how to normalise both sides"
    )
    equivalences: dict[str, str] = define_setting({}, "replacements made on both sides before scoring")
    language: str = define_setting("en", "the language of texts that state none", "CODE")
    lexicons: dict[str, str] = define_setting({}, "a UTF-8 word list for a language, in place of wordfreq's")


class BatchingSettings(SettingsSection):
    """The input size of a task, and the number of tasks whose output is replaced as one batch."""

    task_mb: PositiveInt = define_setting(
        256, "the most that one task reads; a compressed byte counts as six"
    )
    tasks_per_batch: PositiveInt = define_setting(4, "a changed file causes its whole batch to be read again")


class BaseSettings(SettingsSection):
    """The top level of a settings file."""

    warehouse: str = define_setting("warehouse", "the directory or URI of the tables", "DIR")
    collection: DirectoryName = define_setting("default", "the collection to work on", "NAME")
    prune: bool = define_setting(False, "continue although most of the known files are gone")
    progress: bool = define_setting(True, "show progress on standard error")
    reading: ReaderSettings = ReaderSettings()
    scoring: ScoringSettings = ScoringSettings()
    batching: BatchingSettings = BatchingSettings()
    spark: dict[str, str | int | bool] = define_setting({}, "Spark properties, with quoted keys")
