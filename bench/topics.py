"""The four topic models against tomotopy on Reuters: speed on one core, held-out quality, and memory.

Both libraries get the same lists of words, fixed priors and number of sweeps. Quality is measured by code in
this file, from nothing but each model's topics and its training documents' proportions.
"""

import argparse
import time
import tracemalloc
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import tomotopy
from reuters import ARCHIVE, read_stories
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import Ridge
from threadpoolctl import threadpool_limits

from ocraudit.topics import LDA, SLDA, TONPT, TOT, Corpus
from ocraudit.topics.estimator import TopicModel
from ocraudit.topics.evaluation import draw_test_mask

ALPHA, BETA = 0.1, 0.01
FOLD_IN_STEPS = 30


class DatedDocuments(NamedTuple):
    documents: list[list[str]]
    times: np.ndarray


class FitResult(NamedTuple):
    seconds: float
    vocabulary: list[str]
    topics: np.ndarray
    proportions: np.ndarray


def fit_ocraudit(
    model_type: type[TopicModel], train: DatedDocuments, n_topics: int, sweeps: int, seed: int
) -> FitResult:
    start_time = time.process_time()
    model = model_type(n_topics, ALPHA, BETA, sweeps, seed).fit(*train)
    seconds = time.process_time() - start_time
    smoothed = model.document_counts_ + ALPHA
    return FitResult(seconds, list(model.vocabulary_), model.components_, smoothed / smoothed.sum(1)[:, None])


def fit_tomotopy(supervised: bool, train: DatedDocuments, n_topics: int, sweeps: int, seed: int) -> FitResult:
    start_time = time.process_time()
    settings = {"k": n_topics, "alpha": ALPHA, "eta": BETA, "seed": seed}
    model = tomotopy.SLDAModel(vars="l", **settings) if supervised else tomotopy.LDAModel(**settings)
    model.optim_interval = 0
    for document, target in zip(*train, strict=True):
        model.add_doc(document, **({"y": [target]} if supervised else {}))
    model.train(sweeps, workers=1)
    seconds = time.process_time() - start_time
    topics = np.array([model.get_topic_word_dist(topic) for topic in range(n_topics)], float)
    proportions = np.array([document.get_topic_dist() for document in model.docs], float)
    return FitResult(seconds, list(model.used_vocabs), topics, proportions)


IMPLEMENTATIONS: dict[str, Callable[[DatedDocuments, int, int, int], FitResult]] = {
    "LDA": partial(fit_ocraudit, LDA),
    "tomotopy LDA": partial(fit_tomotopy, False),
    "sLDA": partial(fit_ocraudit, SLDA),
    "tomotopy sLDA": partial(fit_tomotopy, True),
    "TOT": partial(fit_ocraudit, TOT),
    "TONPT": partial(fit_ocraudit, TONPT),
}


def infer_proportions(topics: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """One document's proportions by EM, given the columns of its distinct words and their counts."""
    proportions = np.ones(len(topics))
    for _ in range(FOLD_IN_STEPS):
        proportions = proportions * (topics @ (counts / (proportions @ topics))) + ALPHA
    return proportions / proportions.sum()


def measure_quality(model: FitResult, train: DatedDocuments, test: DatedDocuments) -> tuple[float, float]:
    """Half-document perplexity of the known words, and R² of a ridge regression of time on proportions."""
    vectorizer = CountVectorizer(analyzer=list, vocabulary=model.vocabulary)

    def build_bags(words: slice) -> list[tuple[np.ndarray, np.ndarray]]:
        rows = vectorizer.transform(document[words] for document in test.documents)
        return [
            (model.topics[:, rows.indices[start:end]], rows.data[start:end])
            for start, end in pairwise(rows.indptr)
        ]

    observed, held_out = build_bags(slice(0, None, 2)), build_bags(slice(1, None, 2))
    log_likelihood = sum(
        counts @ np.log(infer_proportions(*observed_bag) @ topics)
        for observed_bag, (topics, counts) in zip(observed, held_out, strict=True)
    )
    perplexity = np.exp(-log_likelihood / sum(counts.sum() for _, counts in held_out))
    regression = Ridge().fit(model.proportions, train.times)
    return perplexity, regression.score(
        [infer_proportions(*bag) for bag in build_bags(slice(None))], test.times
    )


def print_speeds(train: DatedDocuments, test: DatedDocuments, n_topics: int, sweeps: int, seeds: int) -> None:
    """The implementations are interleaved, so that machine load affects them equally."""
    seconds, scores = defaultdict(list), defaultdict(list)
    for seed in range(seeds):
        for name, fit in IMPLEMENTATIONS.items():
            model = fit(train, n_topics, sweeps, seed)
            seconds[name].append(model.seconds)
            if "LDA" in name:
                scores[name].append(measure_quality(model, train, test))
    millions = sum(map(len, train.documents)) * sweeps / 1e6
    speeds = {name: millions / np.median(timings) for name, timings in seconds.items()}
    for name, speed in speeds.items():
        tomotopy_speed = speeds.get(f"tomotopy {name}")
        ratio = f"{speed / tomotopy_speed:.2f}" if tomotopy_speed else ""
        cells = [f"{speed:.1f}", ratio, f"{speeds['LDA'] / speed:.2f}", "", ""]
        if name in scores:
            means, deviations = np.mean(scores[name], axis=0), np.std(scores[name], axis=0, ddof=1)
            cells[-2:] = f"{means[0]:.0f} ± {deviations[0]:.0f}", f"{means[1]:.3f} ± {deviations[1]:.3f}"
        print(f"| {n_topics} | {name} | {' | '.join(cells)} |", flush=True)


def print_memory(documents: list[list[str]], singleton_share: float) -> None:
    """Peak memory of a fit, after a share of the tokens become words that occur once, as OCR errors do."""
    rng = np.random.default_rng(0)
    corpus = Corpus.from_documents(
        [f"{d}.{i}" if rng.random() < singleton_share else word for i, word in enumerate(document)]
        for d, document in enumerate(documents)
    )
    words, cells = len(corpus.vocabulary), []
    for n_topics in (100, 400):
        tracemalloc.start()
        LDA(n_topics, sweeps=1).fit(corpus)
        cells += [f"{tracemalloc.get_traced_memory()[1] / 1e6:.0f}", f"{words * n_topics * 4 / 1e6:.0f}"]
        tracemalloc.stop()
    print(f"| {singleton_share:.0%} | {words:,} | {' | '.join(cells)} |", flush=True)


def load_stories() -> tuple[DatedDocuments, DatedDocuments]:
    """Training and test stories, with standardized times."""
    stories = read_stories()
    times = np.array([story.time for story in stories])
    corpus = Corpus.from_texts((story.text for story in stories), (times - times.mean()) / times.std())
    held_out = draw_test_mask(len(corpus), round=0, seed=0, test_share=0.1)
    vocabulary = np.array(corpus.vocabulary.to_pylist(), object)
    train, test = (
        DatedDocuments(
            [vocabulary[subset.words[start:end]].tolist() for start, end in pairwise(subset.starts)],
            subset.times,
        )
        for subset in (corpus[~held_out], corpus[held_out])
    )
    return train, test


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sweeps", type=int, default=100)
    parser.add_argument("--seeds", type=int, default=3, help="two or more")
    options = parser.parse_args()
    if not ARCHIVE.is_file():
        print("Skipped: Reuters-21578 is absent. Set OCRAUDIT_DATA (see docs/evaluation/data.md).")
        return
    train, test = load_stories()
    for fit in IMPLEMENTATIONS.values():
        fit(DatedDocuments(train.documents[:50], train.times[:50]), 2, 1, 0)  # compiles the kernels
    print(
        f"{sum(map(len, train.documents)):,} tokens, {options.sweeps} sweeps, {options.seeds} seeds, ", end=""
    )
    print(f"tomotopy {tomotopy.__version__} ({tomotopy.isa})\n")
    print("| K | model | million tokens/s | × tomotopy | time ÷ LDA's | perplexity | R² |")
    print("| ---: | --- | ---: | ---: | ---: | ---: | ---: |")
    for n_topics in (15, 100):
        print_speeds(train, test, n_topics, options.sweeps, options.seeds)
    print("\n| singletons added | words | peak MB, K = 100 | V × K table | peak MB, K = 400 | V × K table |")
    print("| ---: | ---: | ---: | ---: | ---: | ---: |")
    for share in (0, 0.2, 0.4):
        print_memory(train.documents, share)


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
