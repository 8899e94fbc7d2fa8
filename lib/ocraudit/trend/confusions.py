"""A channel's confusions, normalized as search terms are: in lower case, with punctuation as a space."""

import math
from collections import defaultdict
from dataclasses import dataclass
from typing import Self

from ocraudit.core.text import blank_non_words, split_words
from ocraudit.noise.channel.error_counts import ErrorCounts
from ocraudit.noise.channel.model import ChannelModel

MIN_HAZARD = 0.005
"""The floor for any edit, since another engine has confusions that the channel was not fitted on."""

# The weight of the shipped channel as a prior, in tokens of a collection's own truth.
_PRIOR_TOKENS = 10_000
# A placeholder for the word on either side of a term.
_CONTEXT = "0" * 8


@dataclass(frozen=True)
class Confusions:
    hazards: dict[str, dict[str, float]]
    """By printed text and then by reading. An average character's hazards sum to about 1."""
    follow_on: float

    @classmethod
    def from_channel(cls, channel: ChannelModel | None = None) -> Self:
        """The mixture of the shipped channel and a collection's `channel`, which is weighted by its token count."""
        share = channel.tokens / (channel.tokens + _PRIOR_TOKENS) if channel else 0.0
        hazards: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        follow_on = 0.0
        components = [(ChannelModel.from_file(), 1 - share)] + ([(channel, share)] if channel else [])
        for model, weight in components:
            follow_on += weight * model.follow_on
            for printed, readings in model.confusions.items():
                for reading, hazard in readings.items():
                    normalized = blank_non_words(f"a{reading.lower()}a")[1:-1]
                    if printed == printed.lower() and normalized != printed:
                        hazards[printed][normalized] += weight * hazard
        return cls({printed: dict(readings) for printed, readings in hazards.items()}, follow_on)

    def generate_misreadings(self, term: str) -> dict[str, float]:
        """The hazard of each form that one error makes of `term`, except errors after which it still matches.

        A lost space at either end gives a form that includes an adjacent word.
        """
        padded = f" {term} "
        forms: dict[str, float] = defaultdict(float)
        for start in range(len(padded)):
            for end in range(start + 1, min(start + 2, len(padded)) + 1):
                printed = padded[start:end]
                default_hazards = {"": 1.0} if len(printed) == 1 else {}
                for reading, hazard in self.hazards.get(printed, default_hazards).items():
                    words = split_words(f"{_CONTEXT}{padded[:start]}{reading}{padded[end:]}{_CONTEXT}")
                    if padded not in (line := " ".join(words)):
                        forms[line.removeprefix(f"{_CONTEXT} ").removesuffix(f" {_CONTEXT}")] += hazard
        return forms

    def compute_odds(self, printed: str, reading: str, error_rate: float) -> float:
        """The odds of `reading` against the correct reading of `printed`, at `error_rate` per character."""
        edits = list(ErrorCounts.from_links([[("substitute", reading, printed)]]).edits.elements())
        hazards = (
            max(self.hazards.get(old, {}).get(new, 0), MIN_HAZARD ** max(len(new) - 1, 1))
            for old, new in edits
        )
        return error_rate * (error_rate + self.follow_on) ** (len(edits) - 1) * math.prod(hazards)
