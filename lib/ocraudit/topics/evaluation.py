"""One cell of the experiment: split a corpus, choose words, fit a model and score it."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ocraudit.topics import metrics
from ocraudit.topics.arrays import FloatArray
from ocraudit.topics.corpus import Corpus
from ocraudit.topics.errors import DataError, ParameterError, validate_integer
from ocraudit.topics.estimator import TopicModel
from ocraudit.topics.models import LDA, SLDA, TONPT, TOT, TopicsOverTimeModel
from ocraudit.topics.selection import select_words
from ocraudit.topics.time_density import TimeWeight

MODELS: dict[str, type[TopicModel]] = {"posthoc": LDA, "slda": SLDA, "tot": TOT, "tonpt": TONPT}
HIGHER_IS_BETTER = {
    "r2": True,
    "r2_mode": True,
    "within_1_percent": True,
    "within_1_percent_mode": True,
    "perplexity": False,
    "cv_accuracy": True,
}
TOP_WORD_COUNT = 10
PROFILE_BINS = 20

_SPLIT_STREAM, _SAMPLER_STREAM, _FOLD_STREAM = range(3)


@dataclass(frozen=True)
class Topic:
    """Its most frequent words, its share of all tokens, and its share of the tokens in each bin of time."""

    words: list[str]
    share: float
    profile: list[float]


@dataclass(frozen=True)
class Fold:
    """The metrics that are defined, and the numbers of distinct words and of tokens that were trained on."""

    metrics: dict[str, float]
    vocabulary: int
    tokens: int
    topics: list[Topic]


def draw_test_mask(document_count: int, round: int, seed: int, test_share: float) -> NDArray[np.bool_]:
    """A mask of the test documents. It is the same for any corpus of this size, so at every noise level."""
    if not 0 < test_share < 1:
        raise ParameterError(f"test_share must be between 0 and 1, not {test_share!r}")
    if document_count < 2:
        raise DataError("an evaluation needs two documents or more: one to train on and one to test")
    test_count = np.clip(np.rint(document_count * test_share), 1, document_count - 1)
    return _create_rng(seed, round, _SPLIT_STREAM).permutation(document_count) < test_count


def evaluate(
    corpus: Corpus,
    model: str,
    selector: str,
    round: int,
    *,
    seed: int,
    n_topics: int = 100,
    alpha: float = 0.1,
    beta: float = 0.01,
    sweeps: int = 500,
    test_share: float = 0.1,
    time_weight: TimeWeight = 1.0,
) -> Fold:
    """Fit `model` on the training documents of `round`, with the words that `selector` keeps, and score it.

    If the selector keeps no word, the fold has no metrics and no topics.
    """
    if model not in MODELS:
        raise ParameterError(f"unknown model '{model}'; use one of {', '.join(MODELS)}")
    if corpus.times is None:
        raise DataError("an evaluation needs a corpus with times; create it with Corpus.from_texts")
    model_seed = int(_create_rng(seed, round, _SAMPLER_STREAM).integers(2**62))
    estimator = MODELS[model](n_topics, alpha, beta, sweeps, model_seed)
    if isinstance(estimator, TopicsOverTimeModel):
        estimator.set_params(time_weight=time_weight)
    estimator.check_parameters()

    is_test = draw_test_mask(len(corpus), round, seed, test_share)
    train, test = corpus[~is_test], corpus[is_test]
    word_mask = select_words(selector, train)
    train, test = train.keep_words(word_mask), test.keep_words(word_mask)
    if not train.tokens:
        return Fold({}, 0, 0, [])
    estimator.fit(train)

    scores = _score_predictions(estimator, test, corpus.times[is_test], float(np.ptp(corpus.times)))
    if test.lengths.max() > 1:
        scores["perplexity"] = estimator.perplexity(test)
    if train.labels is not None:
        order = _create_rng(seed, round, _FOLD_STREAM).permutation(len(train))
        scores["cv_accuracy"] = metrics.compute_cv_accuracy(estimator.document_counts_, train.labels, order)
    defined = {name: score for name, score in scores.items() if score is not None}
    vocabulary_size = int(np.count_nonzero(train.count_frequencies()))
    return Fold(defined, vocabulary_size, train.tokens, _build_topic_summaries(estimator, corpus.times))


def _score_predictions(
    estimator: TopicModel, test: Corpus, true: FloatArray, span: float
) -> dict[str, float | None]:
    predictions = {"": estimator.predict(test)}
    if isinstance(estimator, TopicsOverTimeModel):
        predictions["_mode"] = estimator.predict(test, method="mode")
    scores = {}
    for suffix, predicted in predictions.items():
        scores[f"r2{suffix}"] = metrics.compute_r2(true, predicted)
        scores[f"within_1_percent{suffix}"] = metrics.compute_within_1_percent(true, predicted, span)
    return scores


def _build_topic_summaries(estimator: TopicModel, times: FloatArray) -> list[Topic]:
    tokens = estimator.document_counts_.sum(axis=0)
    shares = (tokens / tokens.sum()).tolist()
    profiles = estimator.time_profile(PROFILE_BINS, (times.min(), times.max())).tolist()
    return list(map(Topic, estimator.top_words(TOP_WORD_COUNT), shares, profiles, strict=True))


def _create_rng(seed: int, round: int, stream: int) -> np.random.Generator:
    validate_integer("seed", seed, 0)
    validate_integer("round", round, 0)
    return np.random.default_rng([stream, round, seed])
