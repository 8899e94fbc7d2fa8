"""One article's counts: the engine's output on the OCR against its output on the truth.

A metric counts aligned tokens only, as van Strien et al. (2020, §4.1) do. Its `_all` variant has the same
numerator, over all the truth's tokens, so an unaligned token counts as an error.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from ocraudit.impact.common.measures import MetricKey
from ocraudit.impact.tasks.linguistic.annotation import OUTSIDE, ROOT, Annotation, find_entity_spans
from ocraudit.impact.tasks.linguistic.pairing import NO_TOKEN, TokenPairing, pair_tokens

type MetricCounts = dict[MetricKey, tuple[int, int]]
"""Each measure's numerator and denominator. A layer that the model lacks has no keys."""

type _CountItems = Iterator[tuple[MetricKey, tuple[int, int]]]
_LONG_ARC_LENGTH = 6


def score_article(ocr_text: str, truth_text: str, ocr: Annotation, truth: Annotation) -> MetricCounts:
    """Compare the annotations of two normalized texts."""
    pairing = pair_tokens(ocr_text, truth_text, ocr, truth)
    partners = pairing.find_partners().tolist()
    aligned_count = len(partners) - partners.count(NO_TOKEN)
    counts: MetricCounts = {("aligned_tokens", None): (aligned_count, len(partners))}
    if truth.sentences is not None:
        counts.update(_score_sentences(ocr.sentences or (), truth.sentences, partners))
    if truth.entities is not None:
        ocr_entities = ocr.entities or [OUTSIDE] * len(ocr.starts)
        counts.update(_score_entities(ocr_entities, truth.entities, partners, pairing))
        counts.update(_score_survival(_count_mentions(ocr_text, ocr), _count_mentions(truth_text, truth)))
    if truth.heads is not None:
        counts.update(_score_dependencies(ocr, truth, pairing))
    return counts


def _score_sentences(ocr: Sequence[int], truth: Sequence[int], partners: Sequence[int]) -> _CountItems:
    """A sentence is correct if its aligned tokens are all the aligned tokens of one OCR sentence."""
    pairs = {(ocr[partner], truth[token]) for token, partner in enumerate(partners) if partner != NO_TOKEN}
    ocr_counts, truth_counts = Counter(pair[0] for pair in pairs), Counter(pair[1] for pair in pairs)
    hits = sum(ocr_counts[actual] == truth_counts[expected] == 1 for actual, expected in pairs)
    yield ("sentences", None), (hits, len(truth_counts))
    yield ("sentences_all", None), (hits, len(set(truth)))


def _score_entities(
    ocr: Sequence[str], truth: Sequence[str], partners: Sequence[int], pairing: TokenPairing
) -> _CountItems:
    """A token is correct if it has the same type and IOB tag. F1 is 2 · correct / (tagged in truth + in OCR)."""
    # The OCR's entity begins at the first truth token that it overlaps, however that was split or merged.
    entity_starts = {
        token: pairing.ocr_to_first_truth[first]
        for _, first, last in find_entity_spans(ocr)
        for token in range(first, last + 1)
    }
    aligned = []
    for token, partner in enumerate(partners):
        if partner != NO_TOKEN:
            prefix = "B" if entity_starts.get(partner) == token else "I"
            aligned.append((prefix + ocr[partner][1:] if partner in entity_starts else OUTSIDE, truth[token]))
    correct = [expected for actual, expected in aligned if actual == expected]
    yield ("entity_accuracy", None), (len(correct), len(aligned))
    yield ("entity_accuracy_all", None), (len(correct), len(truth))

    deleted = _count_types(tag for tag, partner in zip(truth, partners, strict=True) if partner == NO_TOKEN)
    inserted = _count_types(ocr[token] for token in np.flatnonzero(pairing.ocr_to_truth == NO_TOKEN).tolist())
    hits, tagged = _count_types(correct), _count_types(tag for pair in aligned for tag in pair)
    for name in {None, *tagged, *deleted, *inserted}:
        yield ("entity_f1", name), (2 * hits[name], tagged[name])
        yield ("entity_f1_all", name), (2 * hits[name], tagged[name] + deleted[name] + inserted[name])


def _count_types(tags: Iterable[str]) -> Counter[str | None]:
    """Tokens by entity type, with those of all types under None."""
    return Counter(name for tag in tags if tag != OUTSIDE for name in (tag[2:], None))


def _count_mentions(text: str, annotation: Annotation) -> Counter[tuple[str, str]]:
    return Counter(
        (name, text[annotation.starts[first] : annotation.ends[last]])
        for name, first, last in find_entity_spans(annotation.entities or ())
    )


def _score_survival(ocr: Counter[tuple[str, str]], truth: Counter[tuple[str, str]]) -> _CountItems:
    """An entity survives if the OCR gives one of the same type and string. This needs no alignment."""
    hits, totals = (
        Counter(name for entity_type, _ in mentions.elements() for name in (entity_type, None))
        for mentions in (ocr & truth, truth)
    )
    for name in {None, *totals}:
        yield ("entity_survival", name), (hits[name], totals[name])


def _score_dependencies(ocr: Annotation, truth: Annotation, pairing: TokenPairing) -> _CountItems:
    """UAS requires the same head, and LAS also the same relation. An arc is aligned if both of its ends are."""
    heads, to_truth, to_ocr = ocr.heads or (), pairing.ocr_to_truth.tolist(), pairing.truth_to_ocr.tolist()
    # The fragments of a split token may head each other. The one whose head is outside represents the token.
    is_external = [head == ROOT or to_truth[head] != to_truth[token] for token, head in enumerate(heads)]
    partners = pairing.find_partners(np.array(is_external, bool)).tolist()

    arcs: dict[str | None, list[tuple[bool, bool, bool]]] = {None: []}
    for token, (head, partner) in enumerate(zip(truth.heads or (), partners, strict=True)):
        is_aligned = partner != NO_TOKEN and (head == ROOT or to_ocr[head] != NO_TOKEN)
        if not is_aligned:
            is_attached = False
        elif ROOT in (head, heads[partner]):
            is_attached = head == heads[partner]
        else:
            is_attached = to_truth[heads[partner]] == head or to_ocr[head] == heads[partner]
        details: list[str | None] = [None] if head == ROOT else [None, _format_arc_length(abs(head - token))]
        is_labeled = False
        if truth.relations:
            is_labeled = is_attached and (ocr.relations or ())[partner] == truth.relations[token]
            details.append(f"relation={truth.relations[token]}")
        for detail in details:
            arcs.setdefault(detail, []).append((is_aligned, is_attached, is_labeled))

    for detail, outcomes in arcs.items():
        aligned_count, uas_hits, las_hits = (sum(arc[column] for arc in outcomes) for column in range(3))
        for metric, hits in (("uas", uas_hits), ("las", las_hits)):
            if metric == "uas" or truth.relations is not None:
                yield (metric, detail), (hits, aligned_count)
                yield (f"{metric}_all", detail), (hits, len(outcomes))


def _format_arc_length(token_count: int) -> str:
    return f"length={token_count}" if token_count < _LONG_ARC_LENGTH else f"length={_LONG_ARC_LENGTH}+"
