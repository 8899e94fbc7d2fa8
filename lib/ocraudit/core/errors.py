"""The errors that a user can cause. Each message names the cause and the fix in a line or two."""


class OcrauditError(Exception):
    """Base of every error that the command line prints without a traceback."""

    exit_code = 1


class SettingsError(OcrauditError):
    """A flag, setting, query or warehouse cannot be used as given."""

    exit_code = 2


class InputError(OcrauditError):
    """A source cannot be used. An audit records it in `rejects` and continues."""

    exit_code = 2


class AmbiguousInputError(InputError):
    """The input has two interpretations and the user must select one, so an audit stops."""


class GateError(OcrauditError):
    """An audit finished, but its reject rate or its quality failed a configured threshold."""

    exit_code = 3
