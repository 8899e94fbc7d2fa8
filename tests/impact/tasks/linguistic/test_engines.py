"""Model resolution, and the conversion of each engine's output to an `Annotation`."""

import json
from importlib.util import find_spec

import pytest
import spacy

from ocraudit.core.errors import SettingsError
from ocraudit.impact.tasks.linguistic import spacy_engine, spacy_models
from ocraudit.impact.tasks.linguistic.annotation import Annotation, find_entity_spans
from ocraudit.impact.tasks.linguistic.model_files import compute_model_id, copy_directory
from ocraudit.impact.tasks.linguistic.scoring import score_article
from ocraudit.impact.tasks.linguistic.spark_nlp_output import to_annotation

TEXT = "😀 Café owners met John Smith in Zürich on Monday. They didn't stay."


@pytest.fixture(scope="module")
def english():
    if not find_spec("en_core_web_sm"):
        pytest.skip("no spaCy model: run `python -m spacy download en_core_web_sm`")
    return spacy_engine.load_pipeline(spacy_models.resolve_model("en_core_web_sm"), "")


def list_tokens(text, annotation):
    return [text[start:end] for start, end in zip(annotation.starts, annotation.ends, strict=True)]


def test_an_annotation_matches_spacys_doc(english):
    blank, annotation = spacy_engine.annotate_texts(english, ["", TEXT])
    doc = english(TEXT)
    assert blank.starts == []
    assert list_tokens(TEXT, annotation) == [token.text for token in doc]
    assert annotation.sentences == [number for number, sentence in enumerate(doc.sents) for _ in sentence]
    assert annotation.heads == [-1 if token.dep_ == "ROOT" else token.head.i for token in doc]
    assert list(zip(annotation.lemmas, annotation.tags, annotation.relations, strict=True)) == [
        (token.lemma_, token.pos_, token.dep_) for token in doc
    ]
    assert list(find_entity_spans(annotation.entities)) == [
        (entity.label_, entity.start, entity.end - 1) for entity in doc.ents
    ]
    assert "I-PERSON" in annotation.entities


def test_a_text_above_max_length_is_parsed_in_chunks(english, monkeypatch):
    sentence = "The captain sold his ship in London."
    [single] = spacy_engine.annotate_texts(english, [sentence])
    monkeypatch.setattr(english, "max_length", 50)
    text = " ".join([sentence] * 3)
    [annotation] = spacy_engine.annotate_texts(english, [text])
    assert list_tokens(text, annotation) == list_tokens(sentence, single) * 3
    assert annotation.sentences == [0] * 8 + [1] * 8 + [2] * 8
    assert annotation.heads == [head if head < 0 else head + 8 * n for n in range(3) for head in single.heads]


@pytest.mark.parametrize("text", ["word " * 30 + "end", "x" * 120, "a " + "x" * 120 + ". b"])
def test_chunking_preserves_every_character_without_a_sentence_boundary(text):
    nlp = spacy.blank("xx")
    nlp.max_length = 50
    [annotation] = spacy_engine.annotate_texts(nlp, [text])
    assert "".join(list_tokens(text, annotation)) == text.replace(" ", "")


@pytest.mark.parametrize("language", ["la", "mi"])
def test_a_language_with_no_model_gets_sentences_only(language):
    nlp = spacy_engine.load_pipeline(spacy_models.find_best_model(language), "")
    [annotation] = spacy_engine.annotate_texts(nlp, ["Veni hodie. Vidi."])
    assert annotation == Annotation([0, 5, 10, 12, 16], [4, 10, 11, 16, 17], [0, 0, 0, 1, 1])


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("ja", "今日は晴れです。明日は雨です。東京へ行く。"),
        ("yue", "今日好天。聽日落雨。去香港。"),
        ("hy", "Ես եկա։ Նա գնաց։ Մենք մնացինք։"),
        ("my", "ကျွန်တော်လာ။ သူသွား။ ငါနေ။"),
    ],
)
def test_a_deleted_terminator_makes_two_sentences_wrong_in_any_script(language, text):
    ocr_text = text.replace(text[-1], "", 1)
    ocr, truth = spacy_engine.annotate_texts(
        spacy_engine.load_pipeline(spacy_models.find_best_model(language), ""), [ocr_text, text]
    )
    assert score_article(ocr_text, text, ocr, truth)["sentences", None] == (1, 3)


def test_the_largest_installed_model_is_chosen(tmp_path, monkeypatch):
    for size in ("sm", "md"):
        package = tmp_path / f"sl_core_news_{size}"
        (package / f"{package.name}-1.0").mkdir(parents=True)
        (package / f"{package.name}-1.0/config.cfg").touch()
        (package / "__init__.py").touch()
        (package / "meta.json").write_text(
            json.dumps({"lang": "sl", "name": package.name[3:], "version": "1.0"})
        )
    monkeypatch.syspath_prepend(tmp_path)
    assert spacy_models.find_best_model("sl").name == "sl_core_news_md-1.0"
    with pytest.raises(SettingsError, match="spaCy cannot load sl_core_news_md"):
        spacy_engine.load_pipeline(spacy_models.find_best_model("sl"), "")


def test_a_missing_model_is_rejected_with_an_install_hint(tmp_path):
    with pytest.raises(SettingsError, match="spacy download sl_core_news_lg"):
        spacy_models.resolve_model("sl_core_news_lg")
    for name in (str(tmp_path), str(tmp_path / "absent"), __file__):
        with pytest.raises(SettingsError, match="not a spaCy model"):
            spacy_models.resolve_model(name)


def test_a_model_id_depends_on_file_contents_and_not_on_the_location(tmp_path):
    (tmp_path / "a/ner").mkdir(parents=True)
    (tmp_path / "a/ner/weights").write_text("1")
    copy_directory(str(tmp_path / "a"), str(tmp_path / "deep/b"))
    before = compute_model_id("spacy", directory=str(tmp_path / "a"))
    assert compute_model_id("spacy", directory=str(tmp_path / "deep/b")) == before
    (tmp_path / "a/ner/weights").write_text("2")
    assert compute_model_id("spacy", directory=str(tmp_path / "a")) != before


def build_layer(*rows):
    return [dict(zip(("begin", "result", "head"), row, strict=False)) for row in rows]


def test_truncated_spark_nlp_output_is_marked_incomplete():
    layers = {
        "tokens": build_layer((0, "Ann"), (4, "met"), (8, "Bob")),
        "entities": build_layer((0, "B-PER"), (4, "O")),
    }
    annotation = to_annotation("Ann met Bob", layers)
    assert (annotation.entities, annotation.complete, annotation.sentences) == (
        ["B-PERSON", "O", "O"],
        False,
        None,
    )
    assert not to_annotation("Ann met Bob", {"tokens": layers["tokens"][:2]}).complete
    assert to_annotation("Ann met Bob", {"tokens": layers["tokens"]}).complete


def test_spark_nlp_offsets_in_a_cleaned_text_are_corrected_or_rejected():
    assert to_annotation("§§ Ann met", {"tokens": build_layer((0, "Ann"), (4, "met"))}).starts == [3, 7]
    with pytest.raises(SettingsError, match="'ann', which is not in the text"):
        to_annotation("Ann met", {"tokens": build_layer((0, "ann"), (4, "met"))})
