"""The scikit-learn estimator that the four models derive from."""

import math
from numbers import Real
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, RegressorMixin, TransformerMixin
from sklearn.exceptions import NotFittedError
from sklearn.metrics import r2_score
from sklearn.utils.validation import check_is_fitted

from ocraudit.topics import counts, inspection
from ocraudit.topics.arrays import FloatArray
from ocraudit.topics.corpus import Corpus, Documents, to_corpus
from ocraudit.topics.errors import DataError, ParameterError, validate_integer
from ocraudit.topics.gibbs import SupervisionFactor, run_sweep
from ocraudit.topics.regression import TimeRegression
from ocraudit.topics.time_density import TimeDensityModel
from ocraudit.topics.time_scaler import Times, TimeScaler

# Inference discards the burn-in sweeps, and averages the counts of the sample sweeps.
_BURN_IN_SWEEPS, _SAMPLE_SWEEPS = 10, 30
# Outside this range, weights would overflow or underflow float32.
_PRIOR_RANGE = 1e-8, 1e6


type TimeModel = TimeRegression | TimeDensityModel


class _TimeFit(NamedTuple):
    scaler: TimeScaler
    model: TimeModel
    scaled_times: FloatArray


class TopicModel(RegressorMixin, TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """A topic model of documents and their times, fitted by `sweeps` sweeps of collapsed Gibbs sampling.

    `alpha` and `beta` are the symmetric Dirichlet priors, per topic and per word. A document is a list of
    words, and a `Corpus` can supply both the documents and their times. After `fit`, `document_counts_` holds
    the training documents' tokens by topic.
    """

    _supervised = True

    def __init__(
        self, n_topics: int = 100, alpha: float = 0.1, beta: float = 0.01, sweeps: int = 500, seed: int = 0
    ) -> None:
        self.n_topics = n_topics
        self.alpha = alpha
        self.beta = beta
        self.sweeps = sweeps
        self.seed = seed

    def fit(self, documents: Documents, times: Times = None) -> Self:
        """Learn topics from `documents`, and their relation to `times`: numbers, dates or datetimes."""
        self.check_parameters()
        corpus = to_corpus(documents)
        corpus = corpus.keep_words(corpus.count_frequencies() > 0)
        if not corpus.tokens:
            raise DataError("documents has no words; give at least one non-empty document")
        times = corpus.times if times is None else times
        if times is None and self._supervised:
            raise DataError(f"{type(self).__name__} needs a time for each document: fit(documents, times)")
        rng = np.random.default_rng(self.seed)
        state, word_counts = counts.initialize_training(corpus, int(self.n_topics), float(self.beta), rng)
        lengths, supervision = corpus.lengths, SupervisionFactor()
        time_fit = None
        if times is not None:
            scaler = TimeScaler.from_times(times)
            scaled_times = scaler.scale_times(times, len(corpus))
            time_fit = _TimeFit(scaler, self._create_time_model(scaled_times, scaler.margin), scaled_times)

        for remaining in reversed(range(self.sweeps)):
            run_sweep(state, word_counts, supervision, float(self.alpha), int(rng.integers(2**62)), True)
            if time_fit and (self._supervised or not remaining):
                time_fit.model.update_parameters(state.document_counts, lengths, scaled_times, rng)
                supervision = time_fit.model.build_supervision(lengths, scaled_times)

        self._word_counts, self._vocabulary, self._alpha = word_counts, corpus.vocabulary, float(self.alpha)
        self._time_fit = time_fit
        self._inference_seed = int(rng.integers(2**62))
        self.document_counts_ = state.document_counts
        return self

    def transform(self, documents: Documents) -> FloatArray:
        """Each document's topic proportions θ, from its words alone. Unseen words are ignored."""
        return _smooth_rows(self._infer_topics(self._to_known_words(documents))[1], self._alpha)

    def fit_transform(self, documents: Documents, times: Times = None) -> FloatArray:
        """`fit`, then `transform`, reading the documents only once."""
        corpus = to_corpus(documents)
        return self.fit(corpus, times).transform(corpus)

    def predict(self, documents: Documents) -> NDArray[Any]:
        """Each document's time, in the type passed to `fit`. With no known word, the mean training time."""
        return self._predict_times(documents, "mean")

    def score(self, documents: Documents, times: Times = None) -> float:
        """R² of the predicted times. Without times, the log-likelihood per word: −ln perplexity."""
        check_is_fitted(self)
        corpus = to_corpus(documents)
        times = corpus.times if times is None else times
        if times is None or self._time_fit is None:
            return -math.log(self.perplexity(corpus))
        true = self._time_fit.scaler.compute_offsets(times, len(corpus))
        return float(r2_score(true, self._time_fit.scaler.compute_offsets(self.predict(corpus), len(corpus))))

    def perplexity(self, documents: Documents, times: Times = None) -> float:
        """Perplexity of every second word of `documents`, given the other words and, if known, the times."""
        check_is_fitted(self)
        corpus = to_corpus(documents)
        observed, held_out = inspection.split_alternate_tokens(corpus)
        if not held_out.tokens:
            raise DataError("perplexity needs a document of two words or more")
        observed, supervision = self._to_known_words(observed), SupervisionFactor()
        times = corpus.times if times is None else times
        if times is not None and self._supervised:
            scaler, time_model, _ = self._get_time_fit()
            scaled_times = scaler.scale_times(times, len(corpus))
            supervision = time_model.build_supervision(observed.lengths, scaled_times)
        proportions = _smooth_rows(self._infer_topics(observed, supervision)[1], self._alpha)
        return inspection.compute_perplexity(held_out, proportions, self._word_counts, self._vocabulary)

    @property
    def vocabulary_(self) -> dict[str, int]:
        """Each word's column in `components_`. Built at each use."""
        check_is_fitted(self)
        return {word: column for column, word in enumerate(self._vocabulary.to_pylist())}

    @property
    def components_(self) -> FloatArray:
        """φ, the probability of each word in each topic, as topics × words. Built at each use."""
        check_is_fitted(self)
        return _smooth_rows(self._word_counts.to_matrix().T.toarray(), self._word_counts.beta)

    def top_words(self, n: int = 10) -> list[list[str]]:
        """Each topic's `n` most frequent words, or as many as it has."""
        check_is_fitted(self)
        validate_integer("n", n, 0)
        return inspection.list_top_words(self._word_counts.to_matrix(), self._vocabulary, n)

    def time_profile(self, bins: int = 20, between: tuple[Any, Any] | None = None) -> FloatArray:
        """Each topic's share of the training tokens in equal bins of time, as topics × bins.

        The bins run `between` two times, by default the first and last in training. An empty bin holds zeros.
        """
        scaler, _, scaled_times = self._get_time_fit()
        validate_integer("bins", bins, 1)
        start, end = (0, scaler.span) if between is None else scaler.compute_offsets(between, 2)
        if end < start:
            raise ParameterError("between must give the earlier time first")
        offsets = scaler.to_offsets(scaled_times)
        return inspection.compute_time_profile(self.document_counts_, offsets, bins, start, end)

    def check_parameters(self) -> None:
        """Raise `SettingsError`, which is also a ValueError here, if a parameter is invalid."""
        for name, minimum in (("n_topics", 1), ("sweeps", 1), ("seed", 0)):
            validate_integer(name, getattr(self, name), minimum)
        low, high = _PRIOR_RANGE
        for name in ("alpha", "beta"):
            prior = getattr(self, name)
            if not (isinstance(prior, Real) and low <= float(prior) <= high):
                raise ParameterError(f"{name} must be a number from {low:g} to {high:g}, not {prior!r}")

    def _create_time_model(self, scaled_times: FloatArray, margin: float) -> TimeModel:
        """The unfitted model of time given topics: by default, a regression."""
        return TimeRegression(self.n_topics, scaled_times)

    def _get_time_fit(self) -> _TimeFit:
        check_is_fitted(self)
        if self._time_fit is None:
            raise NotFittedError("this model was fitted without times; call fit(documents, times)")
        return self._time_fit

    def _predict_times(self, documents: Documents, method: str) -> NDArray[Any]:
        scaler, time_model, scaled_times = self._get_time_fit()
        corpus = self._to_known_words(documents)
        state, mean_counts = self._infer_topics(corpus)
        if isinstance(time_model, TimeRegression):
            predicted = time_model.predict(mean_counts)
        elif method == "mean":
            proportions = _smooth_rows(mean_counts, self._alpha)
            predicted = (proportions * time_model.densities.compute_means()).sum(axis=1)
        else:
            predicted = time_model.predict_modes(state, np.random.default_rng(self._inference_seed))
        return scaler.restore_times(np.where(corpus.lengths > 0, predicted, scaled_times.mean()))

    def _to_known_words(self, documents: Documents) -> Corpus:
        check_is_fitted(self)
        return to_corpus(documents).reindex_words(self._vocabulary)

    def _infer_topics(
        self, corpus: Corpus, supervision: SupervisionFactor | None = None
    ) -> tuple[counts.TopicAssignments, FloatArray]:
        """Sample the topics of new documents with the word counts fixed: the last state, and the mean counts."""
        word_counts = self._word_counts.copy_writable()
        state = counts.initialize_inference(corpus, word_counts.n_topics)
        count_sums = np.zeros((len(corpus), word_counts.n_topics))
        rng = np.random.default_rng(self._inference_seed)
        seeds = rng.integers(2**62, size=_BURN_IN_SWEEPS + _SAMPLE_SWEEPS)
        for sweep_index, seed in enumerate(seeds.tolist()):
            run_sweep(state, word_counts, supervision or SupervisionFactor(), self._alpha, seed, False)
            if sweep_index >= _BURN_IN_SWEEPS:
                count_sums += state.document_counts
        return state, count_sums / _SAMPLE_SWEEPS


def _smooth_rows(row_counts: FloatArray, prior: float) -> FloatArray:
    """Each row's posterior mean under a symmetric Dirichlet `prior`."""
    smoothed = row_counts + prior
    return smoothed / smoothed.sum(axis=1, keepdims=True)
