"""The scores that need no truth, keyed by the names of the columns in `scores`."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ocraudit.quality.bands import get_band
from ocraudit.quality.estimator import EstimatorModel, estimate_batch, load_default_model
from ocraudit.quality.lexicon import load_lexicon
from ocraudit.quality.scores.declaration import TextBatch
from ocraudit.quality.scores.registry import REGISTERED_SCORES

ESTIMATE_COLUMNS = ("estimated_similarity", "estimated_low", "estimated_high", "estimated_drift")


@dataclass(frozen=True)
class Scorer:
    """`lexicons` and `models` are keyed by language, and override the defaults."""

    lexicons: Mapping[str, frozenset[str]] = field(default_factory=dict)
    models: Mapping[str, EstimatorModel] = field(default_factory=dict)

    def score_without_truth(self, texts: Sequence[str], languages: Sequence[str]) -> list[dict[str, object]]:
        """For each text: its `flags`, its estimate, and the columns of each registered `Score.score_texts`."""
        rows: list[dict[str, object]] = [{"flags": []} for _ in texts]
        for language in set(languages):
            indices = [index for index, code in enumerate(languages) if code == language]
            self._add_scores([rows[i] for i in indices], [texts[i] for i in indices], language)
        return rows

    def _add_scores(self, rows: list[dict[str, object]], texts: list[str], language: str) -> None:
        batch = TextBatch(texts, language, self.lexicons.get(language) or load_lexicon(language))
        for score_texts in filter(None, (score.score_texts for score in REGISTERED_SCORES)):
            for row, values in zip(rows, score_texts(batch), strict=True):
                row.update(values)
        if model := self.models.get(language) or load_default_model(language):
            estimates, model_id = estimate_batch(texts, model), model.id
            for index, row in enumerate(rows):
                row["flags"] = ["wrong_language"] if estimates.wrong_language[index] else []
                if not math.isnan((estimate := estimates.get_row(index))[0]):
                    row.update(zip(ESTIMATE_COLUMNS, estimate, strict=True))
                    row.update(estimated_band=get_band(estimate[0]), model_id=model_id)
