"""Worked cases for each measure. The annotations are written out, so no model is needed."""

import random
import re

import pytest

from ocraudit.impact.tasks.linguistic.annotation import Annotation, to_iob2
from ocraudit.impact.tasks.linguistic.pairing import pair_tokens
from ocraudit.impact.tasks.linguistic.scoring import score_article
from ocraudit.impact.tasks.linguistic.summary import ScoredArticle, compare_entity_types, summarize_articles


def build_side(text, sentences=None, entities=None, heads=None, relations=None):
    """A text and its annotation. A token is a run of letters or any one other character."""
    tokens = list(re.finditer(r"\w+|\S", text))
    layers = {
        "sentences": sentences,
        "entities": entities and entities.split(),
        "heads": heads,
        "relations": relations and relations.split(),
    }
    assert all(len(layer) == len(tokens) for layer in layers.values() if layer)
    return text, Annotation([token.start() for token in tokens], [token.end() for token in tokens], **layers)


def score_sides(ocr, truth):
    return score_article(ocr[0], truth[0], ocr[1], truth[1])


@pytest.mark.parametrize(
    ("ocr", "truth", "partners"),
    [
        (
            "he left (Loudon. to day",
            "he left (London, to day",
            ["he", "left", "(", "Loudon", ".", "to", "day"],
        ),
        (
            "he left London to day",
            "he left (London, to day",
            ["he", "left", None, "London", None, "to", "day"],
        ),
        ("he left Lo ndon to day", "he left London to day", ["he", "left", "ndon", "to", "day"]),
        (
            "he went toLondon that day",
            "he went to London that day",
            ["he", "went", None, "toLondon", "that", "day"],
        ),
        ("he left that day", "he left London that day", ["he", "left", None, "that", "day"]),
        ("😀😀 é left Zürich, to day", "é left Zürich, to day", ["é", "left", "Zürich", ",", "to", "day"]),
        ("", "he left", [None, None]),
    ],
)
def test_tokens_are_paired_by_the_characters_that_they_share(ocr, truth, partners):
    ocr_annotation, truth_annotation = build_side(ocr)[1], build_side(truth)[1]
    indices = pair_tokens(ocr, truth, ocr_annotation, truth_annotation).find_partners()
    assert [
        None if index < 0 else ocr[ocr_annotation.starts[index] : ocr_annotation.ends[index]]
        for index in indices
    ] == partners


def test_a_sentence_is_correct_only_if_it_is_neither_split_nor_merged():
    truth = build_side(
        "One came . Two went off . Three sat . Four ran .", [0] * 3 + [1] * 4 + [2] * 3 + [3] * 3
    )
    ocr = build_side(
        "One carne . Two went . off . Three sat , Four ran .", [0] * 3 + [1] * 3 + [2] * 2 + [3] * 6
    )
    assert score_sides(ocr, truth)["sentences", None] == (1, 4)


def test_a_deleted_sentence_counts_only_over_all_tokens():
    truth = build_side("Ships came today . Quixotic buzz ! Nobody went home .", [0] * 4 + [1] * 3 + [2] * 4)
    metrics = score_sides(build_side("Ships came today . Nobody went home .", [0] * 4 + [1] * 4), truth)
    assert (metrics["sentences", None], metrics["sentences_all", None]) == ((2, 2), (2, 3))
    assert metrics["aligned_tokens", None] == (8, 11)


def test_entities_require_the_same_type_and_iob_tag():
    truth = build_side(
        "Captain John Smith left Sydney on Monday for Perth", entities="O B-P I-P O B-G O B-D O B-G"
    )
    ocr = build_side("Xq Captain Jobn Smith left Sydney on Mouday for", entities="B-P O O B-P O B-G O B-G O")
    metrics = score_sides(ocr, truth)
    # Right: Captain, left, Sydney, on, for. Smith has B for I. Perth is lost, and Xq added.
    assert (metrics["entity_accuracy", None], metrics["entity_accuracy_all", None]) == ((5, 8), (5, 9))
    assert (metrics["entity_f1", "G"], metrics["entity_f1_all", "G"]) == ((2, 1 + 2), (2, 2 + 2))
    assert (metrics["entity_f1", "P"], metrics["entity_f1_all", "P"]) == ((0, 2 + 1), (0, 2 + 2))
    assert (metrics["entity_f1", None], metrics["entity_f1_all", None]) == ((2, 4 + 3), (2, 5 + 4))
    assert (metrics["entity_survival", None], metrics["entity_survival", "G"]) == ((1, 4), (1, 2))


def test_a_split_or_merged_name_keeps_its_tag_but_not_its_string():
    truth = build_side("from London to New York by sea", entities="O B-G O B-G I-G O O")
    metrics = score_sides(build_side("from Lo ndon to NewYork by sea", entities="O B-G I-G O B-G O O"), truth)
    # Only New has no token of its own.
    assert (metrics["entity_f1", "G"], metrics["entity_f1_all", "G"]) == ((4, 4), (4, 5))
    assert metrics["entity_survival", "G"] == (0, 2)


def test_attachment_is_scored_by_head_label_and_length():
    truth = build_side(
        "the old ship left port today", heads=[2, 2, 3, -1, 3, 3], relations="det amod nsubj ROOT obj adv"
    )
    ocr = build_side("the ship lcft port today", heads=[1, 2, -1, 2, 3], relations="det nsubj ROOT adv adv")
    metrics = score_sides(ocr, truth)
    # old is lost, today has the wrong head, and port the wrong label.
    assert (metrics["uas", None], metrics["uas_all", None]) == ((4, 5), (4, 6))
    assert (metrics["las", None], metrics["las_all", None]) == ((3, 5), (3, 6))
    assert (metrics["uas", "length=1"], metrics["las_all", "length=1"]) == ((2, 2), (1, 3))
    assert (metrics["las", "length=2"], metrics["las", "relation=nsubj"]) == ((1, 2), (1, 1))


def test_an_arc_to_a_deleted_head_counts_only_over_all_tokens():
    metrics = score_sides(
        build_side("the left port", heads=[1, -1, 1]), build_side("the ship left port", heads=[1, 2, -1, 2])
    )
    assert (metrics["uas", None], metrics["uas_all", None]) == ((2, 2), (2, 4))
    assert ("las", None) not in metrics


def test_the_fragments_of_a_split_word_attach_as_one_token():
    truth = build_side("the steamers left port", heads=[1, 2, -1, 2], relations="det nsubj ROOT obj")
    ocr = build_side(
        "the steam ers left port", heads=[2, 2, 3, -1, 3], relations="det compound nsubj ROOT obj"
    )
    assert score_sides(ocr, truth)["las_all", None] == (4, 4)


def test_arcs_of_six_tokens_or_more_are_one_group():
    flat = build_side("a b c d e f g h", heads=[-1] + [0] * 7)
    assert [score_sides(flat, flat)["uas", f"length={n}"] for n in ("5", "6+")] == [(1, 1), (2, 2)]


def build_random_side(generator, text):
    size = len(re.findall(r"\w+|\S", text))
    return build_side(
        text,
        sorted(generator.choices(range(4), k=size)),
        " ".join(to_iob2(generator.choices(["O", "B-P", "I-P", "I-G"], k=size))),
        [generator.randrange(-1, index) for index in range(size)],
        " ".join(generator.choices("xy", k=size)),
    )


@pytest.mark.parametrize("seed", range(10))
def test_equal_texts_are_perfect_and_others_stay_in_bounds(seed):
    generator = random.Random(seed)
    text = " ".join(generator.choices(["the", "the", "Zürich,", "😀", "(a)", "ship's", "1824.", "-"], k=60))
    truth = build_random_side(generator, text)
    assert all(hits == total for hits, total in score_sides(truth, truth).values())

    noisy = "".join(
        generator.choice(["", " ", "x", "."]) if generator.random() < 0.2 else character for character in text
    )
    metrics = score_sides(build_random_side(generator, " ".join(noisy.split())), truth)
    for (metric, detail), (hits, total) in metrics.items():
        assert 0 <= hits <= total <= metrics.get((f"{metric}_all", detail), (0, total))[1]


@pytest.mark.parametrize(
    "tags",
    [
        "B-PER I-PER B-PER O B-LOC",
        "I-PER I-PER B-PER O I-LOC",
        "B-PER E-PER S-PER O S-LOC",
        "B-PER L-PER U-PERSON O LOC",
    ],
)
def test_every_tagging_scheme_becomes_iob2_with_person(tags):
    assert to_iob2(tags.split()) == ["B-PERSON", "I-PERSON", "B-PERSON", "O", "B-LOC"]


def summarize_sentence_counts(articles, sizes, min_articles=2):
    scored = [
        ScoredArticle(f"{index}", band, 0.5, True, {("sentences", None): pair})
        for index, (band, pair) in enumerate(articles)
    ]
    return {
        (measure.bands, *measure.key): measure
        for measure in summarize_articles(scored, sizes, min_articles, seed=0)
    }


def test_a_band_is_a_ratio_of_sums_and_all_bands_are_weighted_to_the_collection():
    measures = summarize_sentence_counts([(1, (9, 10)), (1, (0, 2)), (2, (1, 4)), (2, (1, 4))], {1: 20, 2: 2})
    first = measures[(1,), "sentences", None]
    # A quarter of the resamples hold each article twice.
    assert (first.ocr, first.n) == ((9 / 12, 0.0, 0.9), 2)
    assert measures[(1, 2, 3, 4), "sentences", None].ocr.value == pytest.approx((10 * 9 + 2) / (10 * 12 + 8))


def test_missing_and_additional_entity_types_are_listed():
    german = build_side("Anna sah Bern und Ciba", entities="B-PERSON O B-LOC O B-ORG")
    assert compare_entity_types([ScoredArticle("a", 1, 1, True, score_sides(german, german))]) == (
        ["GPE", "DATE"],
        ["LOC", "ORG"],
    )


def test_an_undefined_measure_has_a_note_and_no_value():
    measures = summarize_sentence_counts([(1, (1, 2)), (1, (1, 2)), (2, (1, 4))], {1: 2, 2: 1})
    notes = {key: measure.note for key, measure in measures.items() if measure.ocr.value is None}
    assert notes[(2,), "sentences", None] == "band 2 has 1 of the 2 articles needed"
    assert notes[(3,), "sentences", None] == "band 3 has no articles"
    assert notes[(1,), "entity_f1_all", "GPE"] == "the model gives no entities"
    assert all(notes.values())
    assert measures[(1, 2, 3, 4), "sentences", None].ocr.value == 3 / 8
