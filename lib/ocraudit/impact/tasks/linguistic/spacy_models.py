"""Finding a spaCy model. This reads its files and does not load spaCy, which takes seconds."""

import json
from importlib.util import find_spec
from typing import NamedTuple

from ocraudit.core import storage
from ocraudit.core.errors import SettingsError

ANY_LANGUAGE = "xx"

_DOWNLOAD_COMMAND = "python -m spacy download"
# The languages that spaCy 3.8 publishes pipelines for, with the prefix of their package names.
_PACKAGE_PREFIXES = {"en": "en_core_web", "zh": "zh_core_web", "no": "nb_core_news"} | {
    code: f"{code}_core_news"
    for code in "ca da de el es fi fr hr it ja ko lt mk nb nl pl pt ro ru sl sv uk".split()  # noqa: SIM905
}


class SpacyModel(NamedTuple):
    name: str
    language: str
    directory: str | None = None
    """None for a blank pipeline, which finds only tokens and sentences."""
    package: str | None = None


def resolve_model(name: str) -> SpacyModel:
    """The model that `name` means to `spacy.load`: an installed package, a directory or `blank:LANGUAGE`."""
    if name.startswith("blank:"):
        return SpacyModel(name, name.removeprefix("blank:"))
    if model := _find_installed_model(name) or _read_model_metadata(storage.resolve_location(name)):
        return model
    if name.isidentifier() and not storage.is_present(storage.resolve_location(name)):
        raise SettingsError(f"the spaCy model '{name}' is not installed; run: {_DOWNLOAD_COMMAND} {name}")
    raise SettingsError(
        f"{name} is not a spaCy model; give --model a directory with meta.json and config.cfg"
    )


def find_best_model(language: str) -> SpacyModel:
    """The largest of spaCy's own models that is installed for a language, else a blank pipeline."""
    prefix = _PACKAGE_PREFIXES.get(language)
    names = [f"{prefix}_{size}" for size in ("lg", "md", "sm") if prefix]
    return next(filter(None, map(_find_installed_model, names)), SpacyModel(f"blank:{language}", language))


def format_install_hint(language: str) -> str:
    """How to obtain a model with every layer for `language`."""
    if language in _PACKAGE_PREFIXES:
        return f"run: {_DOWNLOAD_COMMAND} {_PACKAGE_PREFIXES[language]}_lg"
    return f"give --model a pipeline for '{language}'; spaCy publishes none"


def _find_installed_model(package: str) -> SpacyModel | None:
    spec = find_spec(package) if package.isidentifier() else None
    if not spec or not spec.origin:
        return None
    model = _read_model_metadata(storage.resolve_location(spec.origin).rpartition("/")[0])
    return model._replace(package=package) if model else None


def _read_model_metadata(directory: str) -> SpacyModel | None:
    try:
        meta = json.loads(storage.read_bytes(f"{directory}/meta.json"))
        name = f"{meta['lang']}_{meta['name']}-{meta['version']}"
    except OSError, ValueError, KeyError, TypeError:
        return None
    # A package has the model in a subdirectory.
    for candidate in (directory, f"{directory}/{name}"):
        if storage.is_present(f"{candidate}/config.cfg"):
            return SpacyModel(name, meta["lang"], candidate)
    return None
