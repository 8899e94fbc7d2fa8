"""The committed demo sample matches its README."""

from collections import Counter
from pathlib import Path

import pytest

import ocraudit

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.filterwarnings("error:.*no partner")
def test_the_sample_pairs_all_its_truth_and_covers_every_band():
    articles = list(ocraudit.read(EXAMPLES / "delivery", truth=EXAMPLES / "truth"))
    paired = [article for article in articles if article.truth]
    assert (len(articles), len(paired)) == (300, 200)
    assert all(article.date and article.publication.startswith("Synthetic") for article in articles)
    assert any(article.issue_id for article in paired)
    bands = Counter(ocraudit.compare(article.text, article.truth).band for article in paired)
    assert min(bands[band] for band in (1, 2, 3, 4)) >= 20


def test_the_pair_is_in_band_2():
    ocr, truth = ((EXAMPLES / "pair" / name).read_text("utf-8") for name in ("ocr.txt", "truth.txt"))
    assert ocraudit.compare(ocr, truth).band == 2


def test_the_sample_stays_under_2_mb():
    assert sum(file.stat().st_size for file in EXAMPLES.rglob("*") if file.is_file()) < 2_000_000
