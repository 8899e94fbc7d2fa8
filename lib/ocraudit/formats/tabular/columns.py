"""Maps a table's columns to the fields of an article."""

import functools
import re
from collections.abc import Iterable

from ocraudit.core.errors import InputError
from ocraudit.core.settings import ColumnSettings

DEFAULT_COLUMN_NAMES = {
    "id": ("article_id", "id", "document_id", "doc_id", "identifier", "document_metadata.document_id"),
    "text": (
        *("ocr_text", "ocr", "text", "full_text", "article_text"),
        *("ocr_hypothesis", "ocr_hypothesis.transcription_unit"),
    ),
    "truth": (
        *("truth", "ground_truth", "gt", "truth_text", "ground_truth_text", "gt_text"),
        "ground_truth.transcription_unit",
    ),
    "date": ("date", "issue_date", "publication_date", "document_metadata.date"),
    "year": ("year", "publication_year"),
    "publication": ("publication", "newspaper", "newspaper_title", "document_metadata.primary_dataset_name"),
    "language": ("language", "lang", "document_metadata.language"),
    "kind": ("kind", "article_type"),
    "label": ("label",),
    "title": ("title", "headline", "article_title", "document_metadata.publication_title"),
    "chunk": ("chunk_idx",),
}
"""Each field's column names, in priority order. The dotted ones and `chunk_idx` are HIPE-OCRepair's."""

FALLBACK_TEXT_FIELD = "fallback_text"
"""Marks a text column other than the one in `reading.columns.text`. It is usable as truth, not as OCR."""


class MissingColumnError(InputError):
    """A table has neither a text column, nor truth with an id."""


def normalize_column_name(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold()) or name.strip()


def find_column(names: tuple[str, ...], name: str) -> int | None:
    """The index of `name` in `names`, or else of the first name that differs only in case and punctuation."""
    if name in names:
        return names.index(name)
    key = normalize_column_name(name)
    return next((index for index, other in enumerate(names) if normalize_column_name(other) == key), None)


_DEFAULT_KEYS = {field: [*map(normalize_column_name, names)] for field, names in DEFAULT_COLUMN_NAMES.items()}


@functools.lru_cache(maxsize=256)
def locate_fields(names: tuple[str, ...], configured: ColumnSettings) -> dict[str, int]:
    """The column index of each field that has one. A name in `configured` overrides the default names."""
    keys = [normalize_column_name(name) for name in names]
    indices = {}
    for field, name in configured:
        if name is not None and field != "group" and (index := find_column(names, name)) is not None:
            indices[field] = index
    for field, defaults in _DEFAULT_KEYS.items():
        matches = (keys.index(key) for key in defaults if key in keys)
        if unused := [index for index in matches if index not in indices.values()]:
            indices.setdefault(field, unused[0])
    # Located last, because the group's column may also be another field's.
    if configured.group and (index := find_column(names, configured.group)) is not None:
        indices["group"] = index
    return indices


def resolve_fields(names: tuple[str, ...], configured: ColumnSettings) -> dict[str, int]:
    """`locate_fields`, plus `FALLBACK_TEXT_FIELD` if the text column is not the configured one."""
    indices = locate_fields(names, configured)
    index = indices.get("text")
    if configured.text and index is not None and find_column((names[index],), configured.text) is None:
        return indices | {FALLBACK_TEXT_FIELD: index}
    return indices


def has_article_fields(fields: Iterable[str]) -> bool:
    """Whether `fields` include OCR text, or an id and truth that can be matched to another file's text."""
    present = set(fields)
    return "text" in present or present >= {"id", "truth"} or present >= {"group", "truth"}


def require_fields(names: tuple[str, ...], configured: ColumnSettings) -> dict[str, int]:
    """`resolve_fields`, but raises InputError if a required column is missing or a used name is duplicated."""
    indices = resolve_fields(names, configured)
    if not has_article_fields(indices):
        expected = f"'{configured.text}'" if configured.text else "text"
        hint = ", or for truth alone its id in reading.columns.id" if "truth" in indices else ""
        raise MissingColumnError(
            f"no {expected} column ({_list_names(names)}); name the OCR's column in reading.columns.text{hint}"
        )
    validate_group_column(names, configured)
    keys = [normalize_column_name(name) for name in names]
    for field, index in indices.items():
        is_exact_match = getattr(configured, field, None) == names[index] and names.count(names[index]) == 1
        if keys.count(keys[index]) > 1 and not is_exact_match:
            raise InputError(f"two columns are named '{names[index]}'; rename one of them")
    return indices


def validate_group_column(names: tuple[str, ...], configured: ColumnSettings) -> None:
    """Raise InputError if `configured.group` is missing. A table of ids and truth alone may have a row per article."""
    indices = locate_fields(names, configured)
    if configured.group and "group" not in indices and "text" in indices:
        raise InputError(f"no '{configured.group}' column for --group-by ({_list_names(names)})")


def get_text_column(names: tuple[str, ...], indices: dict[str, int]) -> str | None:
    return names[indices["text"]] if "text" in indices else None


def _list_names(names: tuple[str, ...]) -> str:
    return "columns: " + (", ".join(repr(name[:30]) for name in names[:12]) or "none")
