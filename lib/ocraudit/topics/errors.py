"""Errors that the command line reports as user errors, and that scikit-learn's callers catch as ValueError."""

from numbers import Integral

from ocraudit.core.errors import InputError, SettingsError


class ParameterError(SettingsError, ValueError):
    """A parameter of a model or an evaluation is invalid."""


class DataError(InputError, ValueError):
    """Documents, times or labels are invalid."""


def validate_integer(name: str, value: object, minimum: int) -> None:
    """Raise `ParameterError` unless `value` is an integer of at least `minimum`."""
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < minimum:
        raise ParameterError(f"{name} must be an integer of at least {minimum}, not {value!r}")
