import random

import pytest


@pytest.fixture(scope="session")
def edge_case_pairs():
    """Short texts and edited copies, over alphabets with edge cases for case folding, offsets and grapheme clusters."""
    rng = random.Random(0)
    pairs = []
    for _ in range(1500):
        alphabet = rng.choice(
            ("ab  ", "abAB.' ", "aiIİı ", "σςΣα ", "xq\u0301\u0364é ", "a😀\u200d🇳🇿字\x00 ")
        )
        truth = rng.choices(alphabet, k=rng.choice((0, 1, 5, 30, 150)))
        rate = rng.choice((0, 0.1, 0.4, 1))
        ocr = (
            "".join(rng.choices(alphabet, k=rng.randrange(3))) if rng.random() < rate else char
            for char in truth
        )
        pairs.append(("".join(ocr), "".join(truth))[:: rng.choice((1, -1))])
    return pairs
