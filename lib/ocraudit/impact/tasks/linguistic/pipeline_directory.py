"""Publishing an assembled pipeline, so that an interrupted copy is never loaded and never blocks the retry."""

import os
from contextlib import suppress

from ocraudit.core import storage
from ocraudit.core.errors import SettingsError
from ocraudit.impact.tasks.linguistic.evaluation import EVALUATION_FILE
from ocraudit.impact.tasks.linguistic.model_files import copy_directory

# An empty file that exists from before the first file of the pipeline is written until after the last.
_UNFINISHED_MARKER = ".ocraudit-unfinished"
_STAGING_DIRECTORY = ".ocraudit-staging"
# In the order of deletion, with the marker last.
_OWNED_NAMES = ("stages", "metadata", EVALUATION_FILE, _STAGING_DIRECTORY, _UNFINISHED_MARKER)


def is_saved_pipeline(directory: str) -> bool:
    """Whether `directory` has a pipeline's stages, and no `assemble` is writing it or was interrupted."""
    return storage.is_present(f"{directory}/stages") and not storage.is_present(
        f"{directory}/{_UNFINISHED_MARKER}"
    )


def validate_output_directory(directory: str) -> None:
    """Raise SettingsError unless `directory` is absent, is empty or holds only an interrupted pipeline."""
    if not storage.is_present(directory):
        return
    if not storage.stat_input_file(directory):
        entries = storage.list_directory(directory, directory)
        names = {entry.rpartition("/")[2] if isinstance(entry, str) else entry.name for entry in entries}
        if not names or (_UNFINISHED_MARKER in names and names.issubset(_OWNED_NAMES)):
            return
    raise SettingsError(f"{directory} is in use; name a new or empty directory for the pipeline")


def publish_pipeline(source: str, directory: str) -> None:
    """Copy the pipeline in the local directory `source` to `directory`. After an error, `directory` is empty."""
    # Repeated, because training takes minutes.
    validate_output_directory(directory)
    try:
        _delete_owned_entries(directory)
        storage.write_bytes(f"{directory}/{_UNFINISHED_MARKER}", b"")
        (_upload_entries if "://" in directory else _copy_and_rename_entries)(source, directory)
        storage.delete_file(f"{directory}/{_UNFINISHED_MARKER}")
    except OSError as error:
        with suppress(OSError):
            _delete_owned_entries(directory)
        raise storage.create_storage_error(f"cannot write {directory}", error) from None


def _copy_and_rename_entries(source: str, directory: str) -> None:
    """Stages inside `directory`, which cannot itself be replaced if it is a mount point."""
    staging_directory = f"{directory}/{_STAGING_DIRECTORY}"
    copy_directory(source, staging_directory)
    for name in sorted(os.listdir(staging_directory), key=lambda name: name == "stages"):
        os.replace(f"{staging_directory}/{name}", f"{directory}/{name}")
    storage.delete_directory(staging_directory)


def _upload_entries(source: str, directory: str) -> None:
    """Object stores cannot rename, so `metadata`, without which Spark loads no pipeline, is uploaded last."""
    for name in sorted(os.listdir(source), key=lambda name: name == "metadata"):
        if os.path.isdir(f"{source}/{name}"):
            copy_directory(f"{source}/{name}", f"{directory}/{name}")
        else:
            storage.write_bytes_atomically(f"{directory}/{name}", storage.read_bytes(f"{source}/{name}"))


def _delete_owned_entries(directory: str) -> None:
    for location in (f"{directory}/{name}" for name in _OWNED_NAMES):
        if storage.is_present(location):
            (storage.delete_file if storage.stat_input_file(location) else storage.delete_directory)(location)
