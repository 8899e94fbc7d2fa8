"""The model of a whole settings file: the shared settings, and every feature's."""

from pydantic import create_model

from ocraudit.core.settings import BaseSettings
from ocraudit.features import load_components

# pydantic orders fields from the last base to the first.
Settings: type[BaseSettings] = create_model(
    "Settings",
    __base__=tuple(reversed(load_components("settings", "SETTINGS"))),
    __module__=__name__,
    __doc__="Every setting of every command.",
)
