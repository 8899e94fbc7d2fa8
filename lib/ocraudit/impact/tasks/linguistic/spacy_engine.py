"""Annotating texts with spaCy."""

import functools
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from importlib.util import find_spec
from itertools import chain
from typing import Any

import numpy as np
import spacy
from spacy.language import Language
from spacy.pipeline import Sentencizer
from spacy.tokens import Doc

from ocraudit.core.errors import SettingsError
from ocraudit.core.scripts import UNSPACED_SCRIPTS
from ocraudit.impact.tasks.linguistic.annotation import ROOT, Annotation, to_iob2
from ocraudit.impact.tasks.linguistic.model_files import copy_directory
from ocraudit.impact.tasks.linguistic.spacy_models import ANY_LANGUAGE, SpacyModel

_MAX_CHUNK_LENGTH = 100_000
"""The maximum number of characters in one `Doc`. spaCy estimates a gigabyte of memory for this length."""
_MAX_BATCH_LENGTH = 20_000
"""Batches are limited by characters, since a fixed number of whole pages might not fit in memory."""
_BEGIN_CODE = 3
"""spaCy's `ENT_IOB` code for the tag B."""


@functools.lru_cache(maxsize=1)
def load_pipeline(model: SpacyModel, model_id: str) -> Language:
    """A pipeline that finds at least sentences. It is loaded once in a process, until `model_id` changes."""
    try:
        nlp = _load_trained(model.directory, model.package) if model.directory else _create_blank(model)
        if not nlp("One two.").has_annotation("SENT_START", require_complete=True):
            nlp.add_pipe("sentencizer")
    except (OSError, ValueError, ImportError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise SettingsError(
            f"spaCy cannot load {model.name}: {cause}\nInstall it again, or give --model another"
        ) from None
    return nlp


def _load_trained(directory: str, package: str | None) -> Language:
    if package and find_spec(package):
        # It may register components of its own.
        import_module(package)
    if "://" not in directory:
        return spacy.load(directory)
    with tempfile.TemporaryDirectory(prefix="ocraudit-model-") as local_directory:
        copy_directory(directory, local_directory)
        return spacy.load(local_directory)


def _create_blank(model: SpacyModel) -> Language:
    try:
        nlp = spacy.blank(model.language)
    except ImportError:
        nlp = spacy.blank(ANY_LANGUAGE)
    if hasattr(nlp.tokenizer, "infix_finditer"):
        # A sentence ends only at a terminator that is a token. The default rules leave many scripts' terminators
        # inside a word, so each article would be one sentence on both sides, and always score as correct.
        stops = (stop for stop in Sentencizer.default_punct_chars if not stop.isascii())
        separators = UNSPACED_SCRIPTS + "".join(stops)
        infixes = [*(nlp.Defaults.infixes or ()), f"(?<=[{separators}])|(?=[{separators}])"]
        nlp.tokenizer.infix_finditer = spacy.util.compile_infix_regex(infixes).finditer
    return nlp


def annotate_texts(nlp: Language, texts: Iterable[str]) -> Iterator[Annotation]:
    """The annotation of each normalized text. A long text is parsed in chunks, which are then concatenated."""
    limit = min(_MAX_CHUNK_LENGTH, nlp.max_length)
    for batch in _batch_texts(texts, min(_MAX_BATCH_LENGTH, limit)):
        if len(batch[0]) > limit:
            chunks = _split_text(batch[0], limit)
            yield _concatenate_annotations([_convert_doc(nlp(chunk), start) for start, chunk in chunks])
        else:
            yield from (_convert_doc(doc, 0) for doc in nlp.pipe(batch))


def _batch_texts(texts: Iterable[str], max_length: int) -> Iterator[list[str]]:
    """Batches of consecutive texts with at most `max_length` characters in total. A longer text is its own batch."""
    batch, size = list[str](), 0
    for text in texts:
        if batch and size + len(text) > max_length:
            yield batch
            batch, size = [], 0
        batch.append(text)
        size += len(text)
    if batch:
        yield batch


def _split_text(text: str, limit: int) -> Iterator[tuple[int, str]]:
    """The offset and text of chunks of at most `limit` characters, split at a full stop or space if possible."""
    start = 0
    while len(text) - start > limit:
        stop = text.rfind(". ", start + limit // 2, start + limit + 1)
        space = stop + 1 if stop >= 0 else text.rfind(" ", start + 1, start + limit + 1)
        end = space if space >= 0 else start + limit
        yield start, text[start:end]
        start = end + (space >= 0)
    yield start, text[start:]


def _convert_doc(doc: Doc, offset: int) -> Annotation:
    # By column, since a Python object for each token is slow.
    columns = doc.to_array(["IDX", "LENGTH", "SENT_START", "ENT_IOB", "HEAD"])
    starts, lengths, sentence_starts, iob_codes, head_offsets = columns.astype(np.int64).reshape(-1, 5).T

    def get_strings(attribute: str) -> list[str]:
        distinct, inverse = np.unique(doc.to_array(attribute), return_inverse=True)
        names = [doc.vocab.strings[key] for key in distinct.tolist()]
        return [names[index] for index in inverse.tolist()]

    def get_layer(attribute: str) -> list[str] | None:
        return get_strings(attribute) if doc.has_annotation(attribute) else None

    sentence_starts[:1] = 1
    tags = zip(iob_codes.tolist(), get_strings("ENT_TYPE"), strict=True)
    entities = to_iob2(name and f"{'B' if code == _BEGIN_CODE else 'I'}-{name}" for code, name in tags)
    relations, heads = get_layer("DEP"), np.where(head_offsets, np.arange(len(doc)) + head_offsets, ROOT)
    return Annotation(
        starts=(offset + starts).tolist(),
        ends=(offset + starts + lengths).tolist(),
        sentences=(np.cumsum(sentence_starts == 1) - 1).tolist(),
        lemmas=get_layer("LEMMA"),
        tags=get_layer("POS"),
        entities=entities if doc.has_annotation("ENT_IOB") else None,
        heads=None if relations is None else heads.tolist(),
        relations=relations,
    )


def _concatenate_annotations(annotations: Sequence[Annotation]) -> Annotation:
    shifted, offset, sentence_count = [], 0, 0
    for annotation in annotations:
        indices = [sentence_count + index for index in annotation.sentences or ()]
        heads = annotation.heads and [head if head == ROOT else offset + head for head in annotation.heads]
        shifted.append(annotation._replace(sentences=indices, heads=heads))
        offset, sentence_count = offset + len(annotation.starts), indices[-1] + 1
    layers: dict[str, Any] = {
        name: list(chain(*lists))
        for name, *lists in zip(Annotation._fields, *shifted, strict=True)
        if all(isinstance(layer, list) for layer in lists)
    }
    return Annotation(**layers)
