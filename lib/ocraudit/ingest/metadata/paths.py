"""The components of a source's path, and the metadata that `reading.path_pattern` finds in them."""

import datetime
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple, Self

import langcodes
from dateutil.parser import parserinfo

from ocraudit.core.languages import parse_language_code
from ocraudit.core.path_pattern import compile_path_pattern
from ocraudit.formats import naming

# `!` separates an archive from its member, and is otherwise an ordinary character of a name.
_SEPARATOR = re.compile(r"(/|(?<=\.\w\w)!|(?<=\.\w{3})!|(?<=\.\w{4})!)")
_ARCHIVE_SUFFIX = re.compile(r"(?i:\.tar)?\.\w+$")
# Bounds the backtracking of a pattern, since the name of an archive member can have any length.
_MAX_NAME_LENGTH = 255
# Usual directory names that are also ISO 639-3 codes.
_FORMAT_NAMES = frozenset(("txt", "xml", "img", "tif", "png", "raw", "src", "tmp", "doc", "tsv", "csv"))
_MONTH_NAMES = parserinfo()


class PathMetadata(NamedTuple):
    publication: str | None = None
    edition: str | None = None
    language: str | None = None
    date: datetime.date | None = None
    year: int | None = None
    directory: str | None = None
    """The directory or archive that holds the whole issue of `date`."""

    def merge_overrides(self, overrides: Self) -> Self:
        """These values, replaced by those that `overrides` has. A year does not replace a full date."""
        dated = overrides if overrides.date or (overrides.year and not self.date) else self
        return dated._replace(
            publication=overrides.publication or self.publication,
            edition=overrides.edition or self.edition,
            language=overrides.language or self.language,
        )


class SourcePath(NamedTuple):
    """A source as the path that it would have if its archives were extracted."""

    source: str
    names: list[str]
    """Its components in NFC. The last is the file's name."""
    end_offsets: list[int]
    """Where each of `names` ends in `source`."""

    @classmethod
    def from_source(cls, source: str) -> Self:
        names: list[str] = []
        end_offsets, offset, previous_separator = [], 0, ""
        tokens = _SEPARATOR.split(source)
        for name, separator in zip(tokens[::2], [*tokens[1::2], ""], strict=True):
            offset += len(name) + 1
            name = unicodedata.normalize("NFC", _ARCHIVE_SUFFIX.sub("", name) if separator == "!" else name)
            # An archive often holds one directory of its own name.
            is_archive_root = previous_separator == "!" and separator == "/" and [name] == names[-1:]
            if name not in ("", ".") and not is_archive_root:
                names.append(name[:_MAX_NAME_LENGTH])
                end_offsets.append(offset - 1)
            previous_separator = separator
        return cls(source, names, end_offsets)

    def get_directory(self, index: int) -> str:
        """The part of `source` up to `names[index]`, or the file's directory if that is the file."""
        return self.source[: self.end_offsets[min(index, len(self.names) - 2)]]


def match_path_pattern(path: SourcePath, pattern: str) -> PathMetadata:
    """The metadata of the innermost match of `pattern`, or of the outermost one that has the same date.

    The files of an issue often repeat the name of its directory, as in `Post/19000102_1/alto/19000102_0004.xml`.
    """
    matches = list(_iter_matches(path, pattern))
    if not matches:
        return PathMetadata()
    innermost = matches[-1]
    if innermost.year is None:
        return innermost
    return next(match for match in matches if (match.date, match.year) == (innermost.date, innermost.year))


def _iter_matches(path: SourcePath, pattern: str) -> Iterator[PathMetadata]:
    regex, component_count = compile_path_pattern(pattern)
    for end in range(component_count, len(path.names) + 1):
        text = "/".join(path.names[end - component_count : end])
        match = regex.fullmatch(naming.get_stem(text)) if end == len(path.names) else None
        match = match or regex.fullmatch(text)
        if match and (metadata := _parse_fields(match.groupdict())):
            yield metadata._replace(directory=path.get_directory(end - 1))


def _parse_fields(fields: dict[str, str]) -> PathMetadata | None:
    """None if the date or the language is not valid."""
    language = parse_language_code(fields.get("language"))
    if language and (fields["language"].lower() in _FORMAT_NAMES or not langcodes.tag_is_valid(language)):
        return None
    date, year = None, int(fields["year"]) if "year" in fields else None
    if year:
        month = _MONTH_NAMES.month(fields["month_name"]) if "month_name" in fields else fields.get("month", 1)
        try:
            date = datetime.date(year, int(month or 0), int(fields.get("day", 1)))
        except ValueError:
            return None
    date = date if "day" in fields else None
    return PathMetadata(fields.get("publication"), fields.get("edition"), language, date, year)
