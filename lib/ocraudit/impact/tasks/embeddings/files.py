"""Reading `--base`: vectors in word2vec's text or binary format, or a model that gensim saved."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

import numpy as np
import pyarrow.fs as pafs
from gensim.models import KeyedVectors, Word2Vec
from gensim.utils import SaveLoad

from ocraudit.core import storage
from ocraudit.core.errors import InputError
from ocraudit.impact.tasks.embeddings.model import MAX_BASE_WORDS, MIN_BASE_WORDS, BaseVectors

_HEAD_BYTES = 1 << 16
_PICKLE_MAGIC = b"\x80"
_HEADER_PATTERN = re.compile(rb"(?:\xef\xbb\xbf)?\d+ +(\d+) *\r?\n(.*)")
_EXPORT_HINT = "write its vectors with save_word2vec_format, and give that file"


def detect_format(base: str, trusted: bool) -> Literal["text", "binary", "pickle"]:
    """The format, from the file's first bytes. Raises `InputError` for a pickle unless `trusted` is set."""
    location = storage.resolve_location(base)
    filesystem, path = storage.open_filesystem(location)
    with _wrap_read_errors(location):
        is_file = filesystem.get_file_info(path).is_file
    if not is_file:
        raise InputError(f"the base {location} is not a file; give --base word2vec vectors or a gensim model")
    with _wrap_read_errors(location), filesystem.open_input_stream(path) as file:
        head = file.read(_HEAD_BYTES)
    if head.startswith(_PICKLE_MAGIC):
        if not trusted:
            raise InputError(
                f"{location} is a pickle, and loading one can run any code\n"
                "Add --trust-base if you trust its maker, or give vectors in word2vec's format."
            )
        return "pickle"
    if not (header := _HEADER_PATTERN.match(head)):
        raise InputError(
            f"{location} is not a gensim model, nor word2vec vectors, "
            "whose first line gives the numbers of words and dimensions"
        )
    numbers = header[2].split()[1:]
    is_text = len(numbers) == int(header[1]) and all(re.fullmatch(rb"[\w.+-]+", number) for number in numbers)
    return "text" if is_text else "binary"


def read_base(base: str, trusted: bool) -> BaseVectors:
    """The first 100,000 words of a file. Only a gensim model has the output layer and the counts."""
    file_format, location = detect_format(base, trusted), storage.resolve_location(base)
    with _wrap_read_errors(location), _fetch_to_disk(location) as path:
        if file_format == "pickle":
            model = SaveLoad.load(path)
        else:
            is_binary = file_format == "binary"
            model = KeyedVectors.load_word2vec_format(
                path, binary=is_binary, encoding="utf-8-sig", unicode_errors="replace", limit=MAX_BASE_WORDS
            )
    if isinstance(model, KeyedVectors):
        loaded = BaseVectors.from_vectors(model)
    elif type(model) is Word2Vec and model.sg and model.negative:
        loaded = BaseVectors.from_model(model)
    else:
        raise InputError(f"{location} is not a skip-gram Word2Vec with negative sampling; {_EXPORT_HINT}")
    if len(loaded.words) < MIN_BASE_WORDS:
        raise InputError(f"{location} has {len(loaded.words)} words; a base needs {MIN_BASE_WORDS}")
    if not np.isfinite(loaded.vectors).all():
        raise InputError(f"{location} has vectors that are not finite numbers; train or export it again")
    return loaded


@contextmanager
def _wrap_read_errors(location: str) -> Iterator[None]:
    try:
        yield
    # A corrupt pickle can raise any exception type.
    except Exception as error:
        raise InputError(
            f"cannot read the base {location}: {str(error)[:200]}; check that it is complete and readable"
        ) from None


@contextmanager
def _fetch_to_disk(location: str) -> Iterator[str]:
    """A local path for gensim. A remote file is downloaded, with the array files that gensim saves beside it."""
    if "://" not in location:
        yield location
        return
    filesystem, path = storage.open_filesystem(location)
    directory, _, name = path.rpartition("/")
    with tempfile.TemporaryDirectory(prefix="ocraudit-base-") as local_directory:
        for info in filesystem.get_file_info(pafs.FileSelector(directory)):
            if re.fullmatch(rf"{re.escape(name)}(\..+\.np[yz])?", info.base_name):
                pafs.copy_files(info.path, f"{local_directory}/{info.base_name}", filesystem)
        yield f"{local_directory}/{name}"
