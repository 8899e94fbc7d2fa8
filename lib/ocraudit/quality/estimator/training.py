"""Training a channel on pairs of OCR and truth, word by word."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
from scipy.optimize import lsq_linear
from scipy.special import expit

from ocraudit.quality.estimator.channel import Channel, Weights, compute_length_ratio
from ocraudit.quality.estimator.curve_inputs import Floats
from ocraudit.quality.estimator.edit_attribution import TrainingExample, attribute_edits
from ocraudit.quality.estimator.feature_columns import extract_gap_features, extract_word_features
from ocraudit.quality.estimator.tokenization import tokenize_texts
from ocraudit.quality.estimator.vocabulary import Misreading
from ocraudit.quality.estimator.word_features import KINDS, WordFeatures

_MAX_MISREADINGS = 160
_MIN_OCCURRENCES = 3
_RIDGE = 3.0
# Few pairs have a word left as "bro- ken", but against a truth that joins it the cost is known: two edits.
_PRIOR_EDITS = {"left_broken": 2.0}
_PRIOR_WEIGHT = 30.0
# Sign constraints that hold for any engine. Data that contradict them reflect one source's conventions.
_NON_NEGATIVE = frozenset({
    "known_misreading", "likely_misreading", "one_edit_away", "two_edits_away", "run_together", "surprisal",
    "oddest_letter", "alien_letter", "case_break", "glued", "by_stray_mark", "doubt_nearby", "doubt_in_text",
})  # fmt: skip
_NON_POSITIVE = frozenset({"frequency", "repeated", "compound"})


def train_channel(sources: Sequence[Sequence[TrainingExample]], language: str) -> Channel:
    """Fit a channel on examples grouped by source. A source's weight is the square root of its size."""
    lengths = np.array([sum(len(example.ocr) for example in source) for source in sources])
    examples = [example for source in sources for example in source]
    example_weights = np.repeat(np.sqrt(lengths.min() / lengths), list(map(len, sources)))
    misreadings = _estimate_misreadings(examples, example_weights)
    tokens = tokenize_texts([example.ocr for example in examples], language)
    words = WordFeatures(tokens, language, misreadings)
    word_edits, gap_edits, has_truth = attribute_edits(tokens, examples)
    weights = tokens.repeat_by_word(example_weights).astype(np.float64) * has_truth
    is_misread, sizes = (word_edits > 0).astype(np.float64), word_edits / compute_length_ratio(words)
    return Channel(
        misreadings=misreadings,
        wrong=_fit_by_kind(words, is_misread, weights, logistic=True),
        size=_fit_by_kind(words, sizes, weights * is_misread, logistic=False),
        gaps=_fit_gap_weights(words, gap_edits, weights),
    )


def _estimate_misreadings(examples: Sequence[TrainingExample], weights: Floats) -> tuple[Misreading, ...]:
    weighted_counts: dict[tuple[str, str], float] = defaultdict(float)
    counts: Counter[tuple[str, str]] = Counter()
    for example, weight in zip(examples, weights, strict=True):
        for truth, ocr in example.iterate_differences():
            if truth.isalpha() and ocr.isalnum() and max(len(truth), len(ocr)) <= 2:
                weighted_counts[truth, ocr] += weight
                counts[truth, ocr] += 1
    frequent = [pair for pair, count in counts.items() if count >= _MIN_OCCURRENCES]
    top_pairs = sorted(frequent, key=lambda pair: -weighted_counts[pair])[:_MAX_MISREADINGS]
    truth_counts = {
        truth: weights @ [example.folded_truth.count(truth) for example in examples]
        for truth in {truth for truth, _ in top_pairs}
    }
    return tuple((*pair, float(f"{weighted_counts[pair] / truth_counts[pair[0]]:.2g}")) for pair in top_pairs)


def _fit_gap_weights(words: WordFeatures, edits: Floats, weights: Floats) -> dict[str, float]:
    """Ridge least squares with non-negative weights, so that no mark lowers the edit count."""
    groups = extract_gap_features(words).values()
    columns = {name: column for group in groups for name, column in group.items()}
    design = np.column_stack(list(columns.values())).astype(np.float64)
    weighted = design.T * weights
    prior = np.array([_PRIOR_EDITS.get(name, 0) for name in columns])
    ridge = np.where(prior, _PRIOR_WEIGHT, _RIDGE)
    fitted = _solve_bounded(weighted @ design + np.diag(ridge), weighted @ edits + ridge * prior, 0, np.inf)
    return dict(zip(columns, fitted.round(3).tolist(), strict=True))


def _fit_by_kind(words: WordFeatures, outcomes: Floats, weights: Floats, logistic: bool) -> Weights:
    features = extract_word_features(words)
    names = list(features)
    design = np.column_stack(list(features.values()))
    low = np.array([0 if logistic and name in _NON_NEGATIVE else -np.inf for name in names])
    high = np.array([0 if logistic and name in _NON_POSITIVE else np.inf for name in names])
    fitted = {}
    for kind_index, kind in enumerate(KINDS):
        rows = (words.kinds == kind_index) & (weights > 0)
        data = design[rows].astype(np.float64), outcomes[rows], weights[rows]
        values = _fit_regression(*data, logistic, low, high).round(2).tolist()
        fitted[kind] = {name: value for name, value in zip(names, values, strict=True) if value}
    return fitted


def _fit_regression(
    design: Floats, outcomes: Floats, weights: Floats, logistic: bool, low: Floats, high: Floats
) -> Floats:
    """Logistic or Poisson ridge regression within bounds, by Newton's method. The first column is constant."""
    ridge = np.diag([0.01] + [_RIDGE] * (design.shape[1] - 1))
    fitted = np.zeros(design.shape[1])
    for _ in range(50):
        mean = expit(design @ fitted) if logistic else np.exp(design @ fitted)
        hessian = (design.T * (weights * (mean * (1 - mean) if logistic else mean))) @ design + ridge
        gradient = design.T @ (weights * (outcomes - mean)) - ridge @ fitted
        step = _solve_bounded(hessian, hessian @ fitted + gradient, low, high) - fitted
        step_norm = np.abs(step).max()
        # A full step can overflow the exponential.
        fitted += step / max(1, step_norm / (3 if logistic else 0.5))
        if step_norm < 0.005:
            break
    return fitted


def _solve_bounded(matrix: Floats, target: Floats, low: float | Floats, high: float | Floats) -> Floats:
    """The x within bounds that minimises x'Ax / 2 − b'x."""
    root = np.linalg.cholesky(matrix)
    return lsq_linear(root.T, np.linalg.solve(root, target), bounds=(low, high), method="bvls").x
