"""Comparing OCR with its truth: every score, the flags and the token links, in one result."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from ocraudit.core.errors import InputError
from ocraudit.core.text import normalize_text
from ocraudit.core.word_errors import count_word_errors
from ocraudit.quality.alignment_cost import may_exceed_work
from ocraudit.quality.bands import get_band
from ocraudit.quality.characters import Indices, align_characters
from ocraudit.quality.confusions import count_confusions, find_confusions
from ocraudit.quality.flags import find_flags
from ocraudit.quality.pair_metrics import PairMetrics
from ocraudit.quality.scores.registry import REGISTERED_SCORES
from ocraudit.quality.token_alignment import link_tokens

DEFAULT_MAX_WORK = 300_000_000_000
"""The limit on length × edits: 200,000 edits in the 1,500,000 characters of the default `pair_chars`."""
_DEFAULT_PAIR_CHARS = 1_500_000

_COLUMNS = (
    *("similarity", "band", "cer", "wer", "jaccard", "bag_error"),
    *("edits", "longer_length", "char_errors", "truth_chars", "word_errors", "truth_words", "bag_difference"),
)


@dataclass(frozen=True, slots=True)
class Comparison(PairMetrics):
    """The result of `compare`: the metrics, and the registered scores and confusions that follow from them."""

    _ocr_offsets: Indices = field(repr=False, compare=False)

    def get_scores(self) -> dict[str, object]:
        """The rates, counts, flags and registered pair scores, keyed by the names of the columns in `scores`."""
        values = {name: getattr(self, name) if self.truth else None for name in _COLUMNS}
        for score in REGISTERED_SCORES:
            if score.score_pair and self.truth:
                values.update(score.score_pair(self))
        return values | {"flags": self.flags}

    def confusions(self) -> Counter[tuple[str, str]]:
        """How often each (truth, OCR) misreading occurs in reliably linked tokens, such as ("m", "rn")."""
        return sum_confusions([self])


def sum_confusions(comparisons: Iterable[Comparison]) -> Counter[tuple[str, str]]:
    return count_confusions(find_confusions(pair.links, pair._ocr_offsets) for pair in comparisons)


def describe_length_violation(ocr: str, truth: str, limit: int) -> str | None:
    """The error message if either text has over `limit` characters, or if their alignment is too costly.

    The limit on its work is `DEFAULT_MAX_WORK`, and grows with the square of a `limit` above the default.
    """
    hint = "split it, or raise reading.limits.pair_chars"
    if max(len(ocr), len(truth)) > limit:
        return f"over {limit:,} characters is too long to align; {hint}"
    max_work = DEFAULT_MAX_WORK * max(limit, _DEFAULT_PAIR_CHARS) ** 2 // _DEFAULT_PAIR_CHARS**2
    return _describe_work_violation(ocr, truth, max_work, hint)


def _describe_work_violation(ocr: str, truth: str, max_work: int, hint: str) -> str | None:
    if not may_exceed_work(ocr, truth, max_work):
        return None
    length = max(len(ocr), len(truth))
    return (
        f"the pair is too different to align: its {length:,} characters seem to need over {max_work // length:,} "
        f"edits, and length × edits is limited to {max_work:,}; check its order and pairing, {hint}"
    )


def compare(
    ocr: str,
    truth: str,
    profile: str = "default",
    equivalences: Mapping[str, str] | None = None,
    *,
    max_work: int | None = DEFAULT_MAX_WORK,
) -> Comparison:
    """Normalise two texts with the same profile, then score and align them.

    Raises `InputError` if the longer length times the edit distance may exceed `max_work`, unless that is None.
    """
    ocr, truth = (normalize_text(text, profile, equivalences) for text in (ocr, truth))
    hint = "split it, or raise max_work"
    if max_work is not None and (violation := _describe_work_violation(ocr, truth, max_work, hint)):
        raise InputError(violation)
    return compare_normalized_texts(ocr, truth)


def compare_normalized_texts(ocr: str, truth: str) -> Comparison:
    """Score and align two texts that `normalize_text` returned."""
    words = count_word_errors(ocr, truth)
    characters = align_characters(ocr, truth, expected_edits=3 * words.errors + abs(len(ocr) - len(truth)))
    longer = characters.longer_length
    similarity = (longer - characters.edits) / longer if truth else None
    cer = characters.char_errors / characters.truth_chars if truth else None
    return Comparison(
        ocr=ocr,
        truth=truth,
        similarity=similarity,
        band=None if similarity is None else get_band(similarity),
        cer=cer,
        wer=words.errors / words.truth if words.truth else None,
        jaccard=words.distinct_in_both / words.distinct_in_either if words.truth else None,
        bag_error=words.bag_difference / (words.ocr + words.truth) if words.truth else None,
        edits=characters.edits,
        longer_length=longer,
        char_errors=characters.char_errors,
        truth_chars=characters.truth_chars,
        word_errors=words.errors,
        truth_words=words.truth,
        ocr_words=words.ocr,
        bag_difference=words.bag_difference,
        flags=[] if cer is None else find_flags(ocr, truth, words, cer),
        links=link_tokens(ocr, truth, characters),
        _ocr_offsets=characters.ocr_offsets,
    )
