import json
import subprocess
import sys
from pathlib import Path

from ocraudit.topics import Corpus
from ocraudit.topics.evaluation import evaluate

SCRIPT = Path(__file__).parents[2] / "bench/reuters.py"


def test_topics_of_the_reuters_stories_predict_their_labels(data):
    lines = subprocess.check_output([sys.executable, SCRIPT, data / "clean/reuters21578.tar.gz"]).splitlines()
    stories = [json.loads(line) for line in lines]
    assert len(stories) == 10_377
    dates = sorted(story["date"][:10] for story in stories)
    assert (dates[0], dates[-1]) == ("1987-02-26", "1987-10-20")
    corpus = Corpus.from_texts(*([story[key] for story in stories[::3]] for key in ("text", "time", "label")))
    fold = evaluate(corpus, "slda", "tfcf.5", 0, seed=0, n_topics=30, sweeps=50)
    # The commonest label covers 43% of the labelled stories.
    assert fold.metrics["cv_accuracy"] > 0.55
    assert any({"oil", "crude"} <= set(topic.words) for topic in fold.topics)
