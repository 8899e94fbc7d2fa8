"""Metrics of predictions and topics (Walker, Ringger and Seppi 2013, section 5.1). None means undefined."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.metrics import r2_score

from ocraudit.topics.arrays import CountMatrix, FloatArray
from ocraudit.topics.corpus import NO_LABEL

_FOLD_COUNT = 10


def compute_r2(true: FloatArray, predicted: FloatArray) -> float | None:
    """1 − Σ(t − t̂)² / Σ(t − t̄)². It can be negative, and needs true times that differ."""
    return float(r2_score(true, predicted)) if np.ptp(true) else None


def compute_within_1_percent(true: FloatArray, predicted: FloatArray, span: float) -> float | None:
    """The share of predictions whose error is less than 1% of `span`: the paper's "0-1 loss"."""
    return float(np.mean(np.abs(true - predicted) < span / 100)) if span else None


def compute_cv_accuracy(
    counts: CountMatrix, labels: NDArray[np.int32], order: NDArray[np.int64]
) -> float | None:
    """Mean accuracy over 10 folds of multinomial naive Bayes (add-one) from topic counts to labels.

    The labeled documents are assigned to folds round-robin, in `order`. It needs ten of them, and two classes.
    """
    labeled = order[labels[order] != NO_LABEL]
    classes, class_ids = np.unique(labels[labeled], return_inverse=True)
    if len(labeled) < _FOLD_COUNT or len(classes) < 2:
        return None
    features = sparse.csr_array(counts[labeled])
    one_hot = sparse.eye_array(len(classes), format="csr")[class_ids]
    # Subtracting each fold's counts from the totals takes a tenth of the work of ten fits.
    all_tokens, all_sizes = (one_hot.T @ features).toarray(), one_hot.sum(axis=0)
    accuracies = []
    for fold in (slice(first, None, _FOLD_COUNT) for first in range(_FOLD_COUNT)):
        test_features, test_classes = features[fold], one_hot[fold]
        tokens = all_tokens - (test_classes.T @ test_features).toarray() + 1
        with np.errstate(divide="ignore"):
            log_priors = np.log(all_sizes - test_classes.sum(axis=0))
        scores = test_features @ np.log(tokens / tokens.sum(axis=1, keepdims=True)).T + log_priors
        accuracies.append(np.mean(scores.argmax(axis=1) == class_ids[fold]))
    return float(np.mean(accuracies))
