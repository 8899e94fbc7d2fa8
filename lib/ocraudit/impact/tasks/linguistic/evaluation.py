"""The accuracy of an assembled pipeline on a treebank's test part, which is saved with the pipeline."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ocraudit.core import storage
from ocraudit.core.errors import SettingsError
from ocraudit.impact.tasks.linguistic.spark_nlp_output import Layer
from ocraudit.impact.tasks.linguistic.treebank import Treebank

EVALUATION_FILE = "evaluation.json"


class ParserEvaluation(NamedTuple):
    """Each accuracy is a share of `token_count`, with the treebank's own sentences and tokens as input."""

    token_count: int
    tag_accuracy: float
    head_accuracy: float
    label_accuracy: float
    majority_label: str
    """The most frequent relation in the test part."""
    majority_accuracy: float

    @property
    def has_valid_labels(self) -> bool:
        return self.label_accuracy > self.majority_accuracy


def evaluate_parser(treebank: Treebank, annotations: Sequence[Mapping[str, Layer]]) -> ParserEvaluation:
    """Compare the rows that jobs/annotate.py gives for `treebank.test` with it. A missing annotation is wrong."""
    correct_counts: Counter[str] = Counter()
    for sentence, layers in zip(treebank.test, annotations, strict=True):
        begins = (token["begin"] for token in layers["tokens"])
        positions: dict[int | None, int] = {begin: position for position, begin in enumerate(begins, 1)}
        predictions = layers["tags"], layers["heads"], layers["relations"]
        for word, tag, arc, label in zip(sentence, *predictions, strict=False):
            correct_counts["tag"] += tag["result"] == word.tag
            correct_counts["head"] += positions.get(arc["head"], 0) == word.head
            correct_counts["label"] += label["result"] == word.relation
    relation_counts = Counter(word.relation for sentence in treebank.test for word in sentence)
    [(majority_label, majority_count)] = relation_counts.most_common(1)
    token_count = relation_counts.total()
    tags, heads, labels = (correct_counts[layer] / token_count for layer in ("tag", "head", "label"))
    return ParserEvaluation(token_count, tags, heads, labels, majority_label, majority_count / token_count)


def write_evaluation(pipeline_directory: str, evaluation: ParserEvaluation) -> None:
    content = json.dumps(evaluation._asdict(), indent=1).encode()
    storage.write_bytes(f"{pipeline_directory}/{EVALUATION_FILE}", content)


def read_evaluation(pipeline_directory: str) -> ParserEvaluation | None:
    """None for a pipeline that `assemble` did not train on a treebank."""
    path = f"{pipeline_directory}/{EVALUATION_FILE}"
    try:
        return ParserEvaluation(**json.loads(storage.read_bytes(path))) if storage.is_present(path) else None
    except ValueError, TypeError:
        raise SettingsError(
            f"{path} is not what `ocraudit assemble` writes; assemble the pipeline again"
        ) from None


def describe_labels(evaluation: ParserEvaluation | None) -> str:
    """A sentence that says whether labelled attachment is measured, and why."""
    if not evaluation:
        return "labelled attachment is measured only for a pipeline that `assemble --treebank` has evaluated"
    return (
        f"{evaluation.label_accuracy:.0%} of the dependency labels are right on the treebank's test part, against "
        f"{evaluation.majority_accuracy:.0%} for always '{evaluation.majority_label}', "
        f"so labelled attachment is {'measured' if evaluation.has_valid_labels else 'not measured'}"
    )
