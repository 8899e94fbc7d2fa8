"""The rule that matches articles with separate truth: by id, or by name without markers such as `.gt`.

An article and a truth match if they share a key, and neither may match twice. `local` and `truth_join` apply it.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ocraudit.core import storage
from ocraudit.core.errors import AmbiguousInputError
from ocraudit.formats.naming import get_pairing_name, get_stem, strip_format_directories
from ocraudit.formats.records import Article
from ocraudit.ingest.identity import strip_id_suffix
from ocraudit.ingest.inputs import Inputs

type RecordReference = tuple[str, str]
"""The id and the source of an article or a truth."""


class Truth(NamedTuple):
    article_id: str
    keys: tuple[str, ...]
    source: str
    truth: str


def get_article_name(article: Article) -> str:
    """What an article is matched by besides its id. Articles whose ids collided share it."""
    return article.name or strip_id_suffix(article.article_id)


def list_article_keys(article_id: str, name: str, source: str, root_pattern: re.Pattern[str]) -> list[str]:
    """A file's `name` is made relative to `root_pattern`, since it was stored relative to its first run's input."""
    base_name = name.rpartition("/")[2]
    # The name must be whole in the file's: the row with id 1 of 1900.csv is not named after its file.
    if re.match(rf"{re.escape(base_name)}(?![^\W_])", source.rpartition("/")[2]) and "!" not in source:
        relative_path = root_pattern.sub("", source, count=1)
        name = relative_path[: relative_path.rfind("/") + 1] + base_name
    return sorted({f"id:{article_id}", *_list_name_keys(article_id, name)})


def _list_name_keys(article_id: str, name: str) -> set[str]:
    """Format directories are ignored, because the format that is read for a page can differ between OCR and truth."""
    return {f"name:{article_id}", f"name:{strip_format_directories(name)}", f"name:{name}"}


def extract_truths(articles: Iterable[Article], inputs: Inputs) -> Iterator[Truth]:
    """The truth in articles read from `--truth`: their truth column if there is one, else their text."""
    ocr_file = storage.stat_input_file(*inputs.ocr) if len(inputs.ocr) == 1 else None
    for article in articles:
        name = article.name or article.article_id
        if ocr_file and article.name and article.source == inputs.truth:
            # One file given as OCR and one as truth match, whatever their names.
            name = get_pairing_name(get_stem(ocr_file.name)) or name
        name_keys = _list_name_keys(article.article_id, name)
        keys = [f"id:{article.article_id}"] if article.pairs_by_id_only else sorted(name_keys)
        if (text := article.truth if article.holds_truth else article.text) is not None:
            yield Truth(article.article_id, tuple(keys), article.source, text)


def validate_single_match(record: RecordReference, matches: Sequence[RecordReference]) -> None:
    if len(matches) > 1:
        names = [f"'{article_id}' in {source}" for article_id, source in (record, *matches[:2])]
        hint = "rename or remove one of them"
        if matches[0][1] == matches[1][1]:
            hint += ", or if they are sentences or lines of one article, give --group-by COLUMN"
        raise AmbiguousInputError("{} pairs with both {} and {}; {}".format(*names, hint))


def format_unpaired_reason(article_id: str) -> str:
    return f"no article has the id or name '{article_id}'"
