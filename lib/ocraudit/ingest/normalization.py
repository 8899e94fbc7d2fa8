"""From an article as printed to an article as stored."""

from dataclasses import replace

from ocraudit.core.languages import parse_language_code
from ocraudit.core.settings import ScoringSettings
from ocraudit.core.text import count_words, normalize_text
from ocraudit.formats.records import Article


def normalize_article(article: Article, scoring: ScoringSettings) -> Article:
    """Normalize both sides alike, and fill in the word count, the status and the default language."""
    text = normalize_text(article.text, scoring.profile, scoring.equivalences)
    truth = article.truth and normalize_text(article.truth, scoring.profile, scoring.equivalences)
    status = article.status
    if status == "ok":
        status = "blank" if not text else "empty_truth" if truth == "" else "ok"
    language = article.language or parse_language_code(scoring.language)
    return replace(article, text=text, truth=truth, words=count_words(text), status=status, language=language)
