"""Unique ids: a copy of an article is rejected, and another article with the same id gets a suffix."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ocraudit.formats.records import Article

ID_SUFFIX_PATTERN = r"~dup\d+$"


class ArticleKey(NamedTuple):
    article_id: str
    digest: str
    source: str


def compute_digest(article: Article) -> str:
    """A hash of what was read, equal for two copies of an article wherever they are stored."""
    content = (article.text, article.truth, article.publication, article.date, article.year, article.label)
    return hashlib.blake2b("\0".join(map(str, content)).encode(errors="replace"), digest_size=12).hexdigest()


def strip_id_suffix(article_id: str) -> str:
    """The id without the suffix that resolves an id collision."""
    return re.sub(ID_SUFFIX_PATTERN, "", article_id)


def format_copy_reason(original: ArticleKey) -> str:
    return f"article {original.article_id} is already in the collection, from {original.source}"


class IdRegistry:
    """The ids in use."""

    def __init__(self, existing: Iterable[ArticleKey] = ()) -> None:
        self._ids: set[str] = set()
        self._originals: dict[tuple[str, str], ArticleKey] = {}
        self._last_suffixes: dict[str, int] = {}
        for key in existing:
            self._add_key(key)

    def __contains__(self, article_id: str) -> bool:
        return article_id in self._ids

    def assign_id(self, key: ArticleKey) -> str | ArticleKey:
        """The id that the article gets, or the key of the article that it is a copy of."""
        base_id, article_id = strip_id_suffix(key.article_id), key.article_id
        if original := self._originals.get((base_id, key.digest)):
            return original
        while article_id in self._ids:
            self._last_suffixes[base_id] = self._last_suffixes.get(base_id, 1) + 1
            article_id = f"{base_id}~dup{self._last_suffixes[base_id]}"
        self._add_key(key._replace(article_id=article_id))
        return article_id

    def _add_key(self, key: ArticleKey) -> None:
        self._ids.add(key.article_id)
        self._originals[strip_id_suffix(key.article_id), key.digest] = key


def assign_unique_ids(
    keys: Sequence[ArticleKey], existing: Iterable[ArticleKey], replaced: Sequence[ArticleKey]
) -> list[str | ArticleKey]:
    """`assign_id` for colliding `keys`. Each keeps its id in `replaced`, found by digest or else by source."""
    ids = IdRegistry(existing)
    assigned: dict[int, str | ArticleKey] = {}
    for field in ("digest", "source"):
        previous_ids = {
            getattr(key, field): key.article_id for key in reversed(replaced) if key.article_id not in ids
        }
        for index, key in enumerate(keys):
            if index not in assigned and (article_id := previous_ids.pop(getattr(key, field), None)):
                assigned[index] = ids.assign_id(key._replace(article_id=article_id))
    return [assigned[index] if index in assigned else ids.assign_id(key) for index, key in enumerate(keys)]
