"""Hashing and copying a model's directory, on any storage."""

import hashlib

import pyarrow.fs as pafs

from ocraudit.core import storage


def compute_model_id(*identifiers: str, directory: str | None = None) -> str:
    """A hash of `identifiers` and of the files in `directory`, which changes if a model is retrained in place."""
    digest = hashlib.sha256("\n".join(identifiers).encode())
    if directory:
        filesystem, root = storage.open_filesystem(directory)
        entries = filesystem.get_file_info(pafs.FileSelector(root, recursive=True))
        for info in sorted((info for info in entries if info.is_file), key=lambda info: info.path):
            digest.update(f"\n{info.path.removeprefix(root)} {info.size}\n".encode())
            with filesystem.open_input_file(info.path) as file:
                while block := file.read(1 << 22):
                    digest.update(block)
    return digest.hexdigest()[:24]


def copy_directory(source: str, destination: str) -> None:
    source_filesystem, source_root = storage.open_filesystem(source)
    filesystem, root = storage.open_filesystem(destination)
    # File by file, since Arrow's copy of a directory writes markers that a policy on a prefix may deny.
    for info in source_filesystem.get_file_info(pafs.FileSelector(source_root, recursive=True)):
        if info.is_file:
            name = info.path.removeprefix(source_root)
            storage.create_directory(f"{destination}{name}".rpartition("/")[0])
            pafs.copy_files(info.path, f"{root}{name}", source_filesystem, filesystem)
