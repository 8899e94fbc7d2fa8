"""The four quality bands of van Strien et al. (2020), §3.2."""

BANDS = (1, 2, 3, 4)
BAND_FLOORS = (0.9, 0.8, 0.7)
"""Bands 1, 2 and 3 lie strictly above these similarities. Band 4 is the rest."""


def get_band(similarity: float) -> int:
    """The band, 1 (best) to 4, of a similarity between 0 and 1.

    Pass a ratio of counts as one division, `(n - edits) / n`. That rounds to a floor exactly when the ratio
    equals it, which `1 - edits / n` does not guarantee.
    """
    return 1 + sum(similarity <= floor for floor in BAND_FLOORS)
