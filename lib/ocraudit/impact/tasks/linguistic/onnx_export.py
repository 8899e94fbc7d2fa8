"""Exporting a Hugging Face entity tagger to the directory that Spark NLP's `loadSavedModel` reads."""

import warnings
from pathlib import Path
from typing import Any, NamedTuple

from ocraudit.core.errors import SettingsError
from ocraudit.core.extras import require_extra

_OPSET = 17
# Spark NLP feeds each architecture exactly these inputs, by name.
_ARCHITECTURES = {
    "bert": ("BertForTokenClassification", ("input_ids", "attention_mask", "token_type_ids")),
    "distilbert": ("DistilBertForTokenClassification", ("input_ids", "attention_mask")),
}


class ExportedTagger(NamedTuple):
    annotator_class: str
    """The class of Spark NLP that runs it."""
    case_sensitive: bool
    max_length: int
    """The maximum input length, in word pieces."""


def export_tagger(name: str, directory: Path) -> ExportedTagger:
    """Write `model.onnx`, `assets/vocab.txt` and `assets/labels.txt`. `name` is a hub name or a directory."""
    require_extra("assemble", "--ner")
    import torch

    model, tokenizer = _load_tagger(name)
    annotator_class, inputs = _ARCHITECTURES[model.config.model_type]
    vocabulary, labels = tokenizer.get_vocab(), model.config.id2label
    (directory / "assets").mkdir(parents=True)
    assets = {
        "vocab": sorted(vocabulary, key=vocabulary.get),
        "labels": [labels[key] for key in sorted(labels)],
    }
    for asset, lines in assets.items():
        (directory / f"assets/{asset}.txt").write_text("\n".join(lines), encoding="utf-8")

    # Of unequal lengths, so that the trace takes the path that masks padding.
    example = tokenizer(["a", "a b c"], padding=True, return_token_type_ids=True, return_tensors="pt")
    # The tracer warns of every condition on a shape, though none depends on the text.
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            model,
            (),
            str(directory / "model.onnx"),
            kwargs={key: example[key] for key in inputs},
            input_names=list(inputs),
            output_names=["logits"],
            dynamic_axes={key: {0: "batch", 1: "sequence"} for key in (*inputs, "logits")},
            opset_version=_OPSET,
            dynamo=False,
        )
    case_sensitive = tokenizer.tokenize("A") != tokenizer.tokenize("a")
    return ExportedTagger(annotator_class, case_sensitive, model.config.max_position_embeddings)


def _load_tagger(name: str) -> tuple[Any, Any]:
    from transformers import AutoConfig, AutoModelForTokenClassification, AutoTokenizer, logging

    # Its report on unused weights and its progress bar would break the command's own display.
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        config = AutoConfig.from_pretrained(name, trust_remote_code=False)
        # Any other model would load too, with a tagging layer of random weights.
        architecture = _ARCHITECTURES.get(config.model_type)
        if not architecture or config.architectures != [architecture[0]]:
            raise SettingsError(
                f"{name} is not a BERT or DistilBERT token classifier; try --ner dslim/bert-base-NER"
            )
        model = AutoModelForTokenClassification.from_pretrained(name, attn_implementation="eager")
        return model.eval(), AutoTokenizer.from_pretrained(name, trust_remote_code=False)
    except (OSError, ValueError) as error:
        cause = str(error.__cause__ or error).strip().partition("\n")[0]
        raise SettingsError(
            f"cannot load {name}: {cause}\nGive --ner a Hugging Face name or a directory"
        ) from None
