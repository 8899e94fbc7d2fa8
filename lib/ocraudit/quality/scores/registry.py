"""The registered scores. To add one, write a module that declares a `Score`, and list it here."""

from pkgutil import resolve_name
from types import new_class
from typing import Any, get_type_hints

from ocraudit.quality.scores.declaration import Score

_DECLARATIONS = [
    "ocraudit.quality.scores.dictionary_rate:SCORE",
]

REGISTERED_SCORES: list[Score[Any]] = list(map(resolve_name, _DECLARATIONS))


def append_score_columns[RowType](row_type: type[RowType]) -> type[RowType]:
    """Decorate a `TypedDict` to append the registered columns. Those that it inherits keep their position."""
    bases = (row_type, *(score.columns for score in REGISTERED_SCORES))
    hints: dict[str, object] = {}
    for base in bases:
        for name, hint in get_type_hints(base, include_extras=True).items():
            if hints.setdefault(name, hint) != hint:
                raise TypeError(f"{base.__name__} redeclares the column {name} of {row_type.__name__}")
    # With the name and module of `row_type`, the class is pickled by reference for Spark's tasks.
    return new_class(row_type.__name__, bases, None, lambda body: body.update(__module__=row_type.__module__))
