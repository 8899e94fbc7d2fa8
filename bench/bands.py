"""Degrade a clean corpus so that it fills all four quality bands, and print it as JSON Lines.

python bench/bands.py build/reuters.jsonl > build/bands.jsonl
"""

import json
import random
import sys

import ocraudit
from ocraudit.noise import degrade

# The word error rates at which the shipped channel's articles center on bands 1 to 4.
WERS = (0.15, 0.42, 0.6, 0.78)


def main() -> None:
    articles = list(ocraudit.read(sys.argv[1]))
    random.Random(0).shuffle(articles)
    for index, wer in enumerate(WERS):
        subset = articles[index :: len(WERS)]
        degraded = degrade({article.article_id: article.text for article in subset}, wer)
        for article, text, truth in zip(subset, degraded.texts, degraded.truths, strict=True):
            print(json.dumps({"id": article.article_id, "text": text, "truth": truth}))


if __name__ == "__main__":
    main()
