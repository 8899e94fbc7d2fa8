"""A corpus with planted topics and times: one early topic, one late, and one bimodal."""

import numpy as np

PEAKS = {"early": [10], "late": [90], "twice": [35, 65]}


def generate_planted_corpus(document_count=240, seed=0, length=30):
    """Lists of words, times from 0 to 100, and each document's topic. Every word starts with its topic."""
    rng = np.random.default_rng(seed)
    names = rng.choice(list(PEAKS), document_count).tolist()
    times = np.array([rng.normal(rng.choice(PEAKS[name]), 2) for name in names])
    texts = [[f"{name}{index}" for index in rng.integers(12, size=length)] for name in names]
    return texts, times, names
