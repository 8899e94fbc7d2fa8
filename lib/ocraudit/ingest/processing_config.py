"""Everything but its files that determines a batch's results. When it changes, the batch is rebuilt."""

import hashlib
import json
from collections.abc import Mapping
from typing import Self

from ocraudit.core import storage
from ocraudit.core.errors import SettingsError
from ocraudit.core.languages import parse_language_code
from ocraudit.core.settings import BaseSettings, ReaderSettings, ScoringSettings
from ocraudit.core.settings_section import SettingsSection
from ocraudit.ingest.metadata.table import MetadataTable
from ocraudit.quality.estimator import EstimatorModel, load_default_models
from ocraudit.quality.lexicon import build_lexicon
from ocraudit.quality.scoring import Scorer
from ocraudit.warehouse.runs import get_package_versions


class ProcessingConfig(SettingsSection):
    reading: ReaderSettings
    scoring: ScoringSettings
    metadata_digest: str | None = None
    """A hash of the content of `reading.metadata`."""

    @classmethod
    def from_settings(cls, settings: BaseSettings) -> Self:
        """The settings in canonical form, the same from any working directory."""
        scoring = settings.scoring
        lexicons = {
            _parse_language(language): storage.resolve_location(path)
            for language, path in scoring.lexicons.items()
        }
        canonical = scoring.model_copy(
            update={"language": _parse_language(scoring.language), "lexicons": lexicons}
        )
        if not (metadata := MetadataTable.load(settings.reading)):
            return cls(reading=settings.reading, scoring=canonical)
        reading = settings.reading.model_copy(update={"metadata": metadata.location})
        return cls(reading=reading, scoring=canonical, metadata_digest=metadata.digest)

    def compute_fingerprint(self, models: Mapping[str, EstimatorModel]) -> str:
        model_ids = {code: model.id for code, model in {**load_default_models(), **models}.items()}
        content = [self.model_dump(), get_package_versions(), self._read_word_lists(), model_ids]
        return hashlib.sha1(json.dumps(content, sort_keys=True).encode()).hexdigest()

    def create_scorer(self, models: Mapping[str, EstimatorModel]) -> Scorer:
        """Created on the driver and sent to the tasks, which may not see the driver's disk."""
        lexicons = {
            language: build_lexicon(text.split()) for language, text in self._read_word_lists().items()
        }
        return Scorer(lexicons, models)

    def _read_word_lists(self) -> dict[str, str]:
        try:
            return {
                code: storage.read_bytes(path).decode("utf-8-sig")
                for code, path in self.scoring.lexicons.items()
            }
        except (OSError, UnicodeError) as error:
            raise SettingsError(
                f"scoring.lexicons: each file must be a UTF-8 list of words: {error}"
            ) from None


def _parse_language(language: str) -> str:
    if code := parse_language_code(language):
        return code
    raise SettingsError(f"'{language}' is not a language; give a code such as en, de or fr")
