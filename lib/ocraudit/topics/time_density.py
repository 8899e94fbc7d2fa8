"""Time as a draw from the density of each token's topic: the part that TOT and TONPT share."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.random import Generator

from ocraudit.topics.arrays import CountMatrix, FloatArray, IntArray
from ocraudit.topics.beta import BetaDensities
from ocraudit.topics.counts import TopicAssignments
from ocraudit.topics.gibbs import SupervisionFactor
from ocraudit.topics.mixture import MixtureDensities

type TimeWeight = float | Literal["1/N"]

_DRAWS_PER_TOPIC = 256


@dataclass
class TimeDensityModel:
    """A density over time for each topic. A token counts its document's time `weight` (λ) times."""

    densities: BetaDensities | MixtureDensities
    weight: TimeWeight

    def update_parameters(
        self, counts: CountMatrix, lengths: IntArray, scaled_times: FloatArray, rng: Generator
    ) -> None:
        """Update the densities from the topic `counts` of documents at `scaled_times`."""
        self.densities.update_parameters(counts, scaled_times, self._compute_weights(lengths), rng)

    def build_supervision(self, lengths: IntArray, scaled_times: FloatArray) -> SupervisionFactor:
        log_densities = self.densities.compute_log_densities(scaled_times)
        return SupervisionFactor(log_densities, self._compute_weights(lengths))

    def predict_modes(self, state: TopicAssignments, rng: Generator) -> FloatArray:
        """For each document, the best by Σ n_dk log p_k(t) of one candidate per token, drawn from its topic.

        Candidates come from a shared pool for each topic, so their densities are computed once for all documents.
        """
        margin = self.densities.margin
        pool = np.clip(self.densities.draw_times(_DRAWS_PER_TOPIC, rng).ravel(), margin, 1 - margin)
        log_densities = self.densities.compute_log_densities(pool)
        modes = np.full(len(state.document_seeds), 0.5)
        for document in np.flatnonzero(np.diff(state.starts)):
            topics = state.topics[state.starts[document] : state.starts[document + 1]]
            draws = (state.document_seeds[document] + np.arange(len(topics))) % _DRAWS_PER_TOPIC
            candidates = topics * _DRAWS_PER_TOPIC + draws
            counts = state.document_counts[document]
            used_topics = np.flatnonzero(counts)
            scores = log_densities[candidates[:, None], used_topics] @ counts[used_topics]
            modes[document] = pool[candidates[scores.argmax()]]
        return modes

    def _compute_weights(self, lengths: IntArray) -> FloatArray:
        if self.weight == "1/N":
            return 1 / np.maximum(lengths, 1)
        return np.full(len(lengths), float(self.weight))
