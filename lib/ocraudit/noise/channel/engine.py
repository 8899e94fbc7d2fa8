"""The channel engine: draws character errors from a `ChannelModel`."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ocraudit.core.jit import compile_kernel
from ocraudit.core.text import SPACE, CodePoints, blank_non_words, to_code_points
from ocraudit.noise.channel.model import ChannelModel
from ocraudit.noise.engine import CalibrationBudget, validate_severity

type FloatArray = NDArray[np.float64]

_CODE_BITS = 21
_UNKNOWN = -1.0


class _Rules(NamedTuple):
    """The confusions as arrays, in the order of their keys."""

    keys: NDArray[np.int64]
    """The first printed code point, shifted, plus 1 more than the second if there is one."""
    cumulative: FloatArray
    """Prefix sums of the rules' hazards, from 0 to the total."""
    starts: NDArray[np.int64]
    readings: CodePoints
    max_hazards: FloatArray
    """By code point, the maximum hazard that a character can have, or `_UNKNOWN`."""


class Channel:
    """The fast engine: errors drawn from a fitted model, by default the shipped one."""

    effort = CalibrationBudget(
        sample_articles=4_000, sample_chars=1_600_000, precision=0.001, task_chars=4_000_000
    )

    def __init__(self, model: ChannelModel | None = None) -> None:
        self.model = model or ChannelModel.from_file()
        self._rules = _compile_rules(self.model)
        self._max_reading_length = int(np.diff(self._rules.starts).max())

    def check(self, texts: Sequence[str]) -> None:
        """Accept any script: a letter that the model lacks is replaced by another letter of the text."""

    def misread(self, text: str, severity: float, seed: int) -> str:
        validate_severity(severity)
        model, codes = self.model, to_code_points(text)
        # No draw depends on the severity, so a higher one adds errors and calibration has a smooth curve.
        rng = np.random.default_rng(seed)
        factor = model.article_factors[int(rng.random() * len(model.article_factors))]
        token_count = text.count(" ") + 1
        bursts = rng.gamma(1 / model.burst_variance, model.burst_variance, token_count)
        starts_burst = rng.random(token_count) * model.burst_tokens < 1
        bursts = bursts[np.maximum.accumulate(np.arange(token_count) * starts_burst)]
        # The odds spread the useful hazards, which span three orders of magnitude, over the severities.
        hazards = 0.1 * severity / (1.001 - severity) * factor * bursts
        letters = to_code_points(blank_non_words(text))
        output = np.empty(len(codes) * max(self._max_reading_length, 1), np.uint32)
        draws = rng.random((2, len(codes)))
        length = _apply_rules(codes, letters, hazards, model.follow_on, draws, output, *self._rules)
        return str(output[:length].data, "utf-32-le", "surrogatepass")


def _compile_rules(model: ChannelModel) -> _Rules:
    confusions = model.confusions
    rules = sorted(
        ((ord(printed[0]) << _CODE_BITS) + sum(ord(char) + 1 for char in printed[1:]), reading, hazard)
        for printed, readings in confusions.items()
        for reading, hazard in readings.items()
    )
    keys, readings, hazards = zip(*rules, strict=True)
    known_codes = [ord(printed[0]) for printed in (*confusions, *model.never_misread)]
    single_hazards, pair_hazards = np.zeros((2, max(known_codes) + 1))
    for printed, hazards_by_reading in confusions.items():
        table = single_hazards if len(printed) == 1 else pair_hazards
        table[ord(printed[0])] = max(table[ord(printed[0])], sum(hazards_by_reading.values()))
    is_known = np.isin(np.arange(len(single_hazards)), known_codes)
    return _Rules(
        np.array(keys, np.int64),
        np.cumsum([0.0, *hazards]),
        np.cumsum([0, *map(len, readings)]),
        to_code_points("".join(readings)).copy(),
        np.where(is_known, single_hazards + pair_hazards, _UNKNOWN),
    )


@compile_kernel
def _apply_rules(
    codes: CodePoints,
    letters: CodePoints,
    hazards: FloatArray,
    follow_on: float,
    draws: FloatArray,
    output: CodePoints,
    keys: NDArray[np.int64],
    cumulative: FloatArray,
    starts: NDArray[np.int64],
    readings: CodePoints,
    max_hazards: FloatArray,
) -> int:
    """Write the misread text to `output` and return its length.

    `hazards` has one value per token. `draws` has two uniform variates per character: one decides whether it is
    misread, and one selects the replacement.
    """
    index = length = token = 0
    extra_hazard = 0.0
    while index < len(codes):
        code, error_draw, rule_draw = np.int64(codes[index]), draws[0, index], draws[1, index]
        hazard = hazards[token] + extra_hazard
        max_hazard = max_hazards[code] if code < len(max_hazards) else _UNKNOWN
        output[length] = code
        consumed = written = 1
        if max_hazard == _UNKNOWN:
            if letters[index] != SPACE and error_draw < -np.expm1(-hazard):
                replacement = letters[int(rule_draw * len(letters))]
                output[length] = replacement
                written, extra_hazard = int(replacement != SPACE), follow_on
        elif error_draw < hazard * max_hazard:  # Most characters fail this test and need no search.
            key = code << _CODE_BITS
            first, last = np.searchsorted(keys, key), np.searchsorted(keys, key + 1)
            pair_first = pair_last = last
            if index + 1 < len(codes):
                key += np.int64(codes[index + 1]) + 1
                pair_first, pair_last = np.searchsorted(keys, key), np.searchsorted(keys, key + 1)
            single_hazard = cumulative[last] - cumulative[first]
            total = single_hazard + cumulative[pair_last] - cumulative[pair_first]
            if error_draw < -np.expm1(-hazard * total):
                point = rule_draw * total
                if point >= single_hazard and pair_last > pair_first:
                    first, last, point, consumed = pair_first, pair_last, point - single_hazard, 2
                rule = first + np.searchsorted(cumulative[first + 1 : last], cumulative[first] + point)
                written, extra_hazard = starts[rule + 1] - starts[rule], follow_on
                for offset in range(written):
                    output[length + offset] = readings[starts[rule] + offset]
        length += written
        for _ in range(consumed):
            if codes[index] == SPACE:
                token, extra_hazard = token + 1, 0.0
            index += 1
    return length
