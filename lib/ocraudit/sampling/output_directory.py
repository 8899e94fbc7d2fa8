"""The directory of transcription files. Each article has one file there, and no correction is overwritten."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ocraudit.core import storage
from ocraudit.core.errors import InputError, SettingsError
from ocraudit.core.settings import ReaderSettings
from ocraudit.formats import transcription
from ocraudit.formats.decoding import decode_text
from ocraudit.formats.records import Article
from ocraudit.formats.transcription import Transcription
from ocraudit.sampling.file_names import fold_file_name, generate_file_names, make_default_name

_MAX_HEADER_BYTES = 1 << 20


class SampleFiles(NamedTuple):
    paths: dict[str, str]
    """By article id."""
    written_count: int
    """The files that were created or repaired."""


def write_files(articles: list[Article], directory: str) -> SampleFiles:
    """Atomically write the file of each article that has none in `directory`, and repair those that are truncated."""
    index = _DirectoryIndex(directory)
    # Existing files are resolved first, so that a new name never takes precedence over one of theirs.
    existing_names = {article.article_id: index.find_file(article) for article in articles}
    paths, written_count = {}, 0
    for article in articles:
        existing_name = existing_names[article.article_id]
        paths[article.article_id] = path = f"{directory}/{existing_name or index.reserve_name(article)}"
        try:
            if existing_name:
                existing_content = storage.read_bytes(path)
                content = transcription.repair_transcription(existing_content, article)
                if content == existing_content:
                    continue
            else:
                content = transcription.format_transcription(article).encode()
            storage.write_bytes_atomically(path, content)
        except OSError as error:
            raise storage.create_storage_error(f"cannot write {path}", error) from None
        written_count += 1
    return SampleFiles(paths, written_count)


class _DirectoryIndex:
    """The existing files by name and by the id in their header, since transcribers rename and move them."""

    def __init__(self, directory: str) -> None:
        self._directory = directory
        if storage.is_present(directory) and storage.stat_input_file(directory):
            raise SettingsError(f"{directory} is a file; give --output a directory")
        names = sorted(_list_names(directory, directory)) if storage.is_present(directory) else []
        self._used_names = {fold_file_name(name.partition("/")[0]) for name in names}
        # macOS may list a name in another normalisation form than it was created with.
        self._names_by_nfc = {unicodedata.normalize("NFC", name): name for name in names}
        self._headers = {name: _read_header(f"{directory}/{name}") for name in names}
        self._names_by_id = {header.article_id: name for name, header in self._headers.items() if header}

    def find_file(self, article: Article) -> str | None:
        """The relative name of the article's file. Raises SettingsError if it was written for another text."""
        name = self._names_by_id.get(article.article_id) or self._find_by_name(article.article_id)
        header = self._headers[name] if name else None
        # A file that is truncated within the digest has a prefix of it.
        if header and header.body and not header.matches_text(article.text):
            path = f"{self._directory}/{name}"
            raise SettingsError(f"{path} was written for another text; give --output a separate directory")
        return name

    def reserve_name(self, article: Article) -> str:
        """A name that differs from every other in the directory, also on a case-insensitive file system."""
        names = generate_file_names(article.article_id)
        name = next(name for name in names if fold_file_name(name) not in self._used_names)
        self._used_names.add(fold_file_name(name))
        return name

    def _find_by_name(self, article_id: str) -> str | None:
        """The file that has one of the article's names, and whose header is absent or has lost the id's escapes."""
        unescaped_id = transcription.replace_line_separators(article_id)
        for candidate in (make_default_name(article_id), *islice(generate_file_names(article_id), 3)):
            if name := self._names_by_nfc.get(unicodedata.normalize("NFC", candidate)):
                header = self._headers[name]
                if header is None or header.article_id == unescaped_id:
                    return name
        return None


def _list_names(root: str, directory: str) -> Iterator[str]:
    """The relative names of the files under `directory`, except hidden ones, which an audit also skips."""
    for entry in storage.list_directory(root, directory):
        location = entry if isinstance(entry, str) else entry.source
        if location.rpartition("/")[2].startswith("."):
            continue
        if isinstance(entry, str):
            with suppress(InputError):
                yield from _list_names(root, entry)
        else:
            yield entry.name


def _read_header(path: str) -> Transcription | None:
    """The start of a transcription, with its body cut to one character. None for any other file."""
    if not path.lower().endswith(".txt"):
        return None
    with suppress(InputError, FileNotFoundError, PermissionError), storage.open_file(path) as file:
        text = decode_text(file.read(min(file.size(), _MAX_HEADER_BYTES)), ReaderSettings(), "replace")
        header = transcription.parse_transcription(text)
        return header._replace(body=header.body[:1])
    return None
