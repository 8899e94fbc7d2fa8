import gzip
import pickle

import numpy as np
import pytest
from gensim.models import KeyedVectors, Word2Vec

from ocraudit.core import storage
from ocraudit.core.errors import InputError
from ocraudit.impact.tasks.embeddings.files import detect_format, read_base
from ocraudit.impact.tasks.embeddings.model import BaseVectors, fine_tune_base, split_sentences, train_base
from ocraudit.impact.tasks.embeddings.neighbors import compute_jaccard, select_query_words
from ocraudit.impact.tasks.embeddings.repeats import describe_shortage, run_repeat, summarize_repeats


def generate_texts(count, seed):
    """`count` texts, each on one of twelve subjects that have ten distinct words each."""
    random = np.random.default_rng(seed)
    return [
        " ".join(f"s{index % 12}w{word}" for word in random.integers(10, size=50)) for index in range(count)
    ]


@pytest.fixture(scope="module")
def model():
    return Word2Vec(
        split_sentences(generate_texts(120, 0)), sg=1, vector_size=16, window=3, sample=0, workers=1
    )


@pytest.fixture(scope="module")
def base(model):
    return BaseVectors.from_model(model)


def build_vectors(words, rows):
    keyed_vectors = KeyedVectors(len(rows[0]))
    keyed_vectors.add_vectors(list(words), np.array(rows, np.float32))
    return keyed_vectors


def build_planar_vectors(**degrees):
    """Two-dimensional vectors at the given angles. Their lengths differ, which cosine similarity ignores."""
    angles = enumerate(np.radians(list(degrees.values())), 1)
    return build_vectors(
        degrees, [[length * np.cos(angle), length * np.sin(angle)] for length, angle in angles]
    )


def test_jaccard_matches_a_worked_example():
    truth, ocr = (
        build_planar_vectors(a=0, b=10, c=25, d=45, e=90),
        build_planar_vectors(x=20, d=30, c=5, a=0, b=12),
    )
    # The neighbours of a are b, c, d, e in the truth and c, b, x, d in the OCR, which lacks e.
    assert compute_jaccard(truth, ocr, ["a"], [1, 2, 3, 4]) == pytest.approx([0, 1, 2 / 4, 3 / 5])
    assert compute_jaccard(truth, ocr, ["a", "e"], [2]) == pytest.approx([0.5])


def test_jaccard_agrees_with_sets_of_gensims_most_similar():
    random, words = np.random.default_rng(0), [f"w{index}" for index in range(160)]
    rows = random.normal(size=(160, 8))
    truth, ocr = (
        build_vectors(words[:150], rows[:150]),
        build_vectors(words[:9:-1], rows[:9:-1] + random.normal(0, 0.5, (150, 8))),
    )

    def compute_set_jaccard(word, k):
        truth_neighbors, ocr_neighbors = (
            {neighbor for neighbor, _ in model.most_similar(word, topn=k)} for model in (truth, ocr)
        )
        return len(truth_neighbors & ocr_neighbors) / len(truth_neighbors | ocr_neighbors)

    expected = [np.mean([compute_set_jaccard(word, k) for word in words[10:150]]) for k in (1, 10, 149)]
    assert compute_jaccard(truth, ocr, words[10:150], (1, 10, 149)) == pytest.approx(expected)


def test_query_words_are_the_most_frequent_in_the_vocabulary():
    assert select_query_words([list("xxxxccbaa")], build_planar_vectors(a=0, b=1, c=2, d=3)) == [
        "a",
        "c",
        "b",
    ]
    words = [f"w{index:04}" for index in range(1_200)]
    assert select_query_words([words], build_vectors(words, np.ones((1_200, 2)))) == words[:1_000]


def test_a_long_article_is_split_at_gensims_sentence_limit():
    assert [len(sentence) for sentence in split_sentences(["Word, " * 25_000, "", "É"])] == [
        10_000,
        10_000,
        5_000,
        1,
    ]


def test_fine_tuning_equals_gensims_update_and_does_not_mutate_the_base(model, base):
    sentences, before = (
        split_sentences([*generate_texts(60, 1), "novel " * 5 + "rare " * 4]),
        base.vectors.copy(),
    )
    expected = pickle.loads(pickle.dumps(model))
    expected.sample, expected.seed, expected.random = 1e-3, 3, np.random.RandomState(3)
    expected.build_vocab(sentences, update=True)
    expected.train(sentences, total_examples=len(sentences), epochs=5)
    tuned = fine_tune_base(base, sentences, 5, seed=3)
    assert tuned.index_to_key == [*model.wv.index_to_key, "novel"]
    assert np.array_equal(tuned.vectors, expected.wv.vectors)
    assert np.array_equal(base.vectors, before)


def test_a_base_requires_a_vocabulary_of_100_words():
    assert train_base(split_sentences(generate_texts(9, 0) * 5), seed=0) is None
    assert train_base([], seed=0) is None


def measure_repeats(base, degrade_text):
    truth = generate_texts(36, 1)
    repeats = [
        run_repeat(base, truth, list(map(degrade_text, truth)), 36, 5, (index, index + 10, index + 20))
        for index in range(5)
    ]
    return {measure.key: measure for measure in summarize_repeats((3, 4), repeats, 36, 36)}


def test_with_ocr_equal_to_truth_every_measure_is_its_control(base):
    measures = {key: measure for key, measure in measure_repeats(base, str).items() if not measure.note}
    assert [k for metric, k in measures if metric == "jaccard"] == ["1", "2", "5", "10", "20", "50", "100"]
    for (metric, _), measure in measures.items():
        assert measure.ocr == ((0, 0, 0) if metric.endswith("_effect") else measure.control)
    assert measures["jaccard", "5"].control.value < 1, "the control must not share the reference's seed"


def test_ocr_errors_reduce_neighbor_overlap_deterministically(base):
    def degrade_text(text):
        return " ".join(
            word.replace("w", "vv") if index % 2 else word for index, word in enumerate(text.split())
        )

    measures = measure_repeats(base, degrade_text)
    assert measures["jaccard_effect", "20"].ocr.high < 0
    assert measures["new_words", None].ocr.value > measures["new_words", None].control.value == 0
    assert measures["sample_words", None].ocr.value == 36 * 50
    assert measures == measure_repeats(base, degrade_text)


def test_blank_ocr_is_measured_and_a_base_in_another_language_is_not(model):
    base = BaseVectors.from_vectors(model.wv)
    assert measure_repeats(base, lambda text: "")["sample_words", None].ocr.value == 0
    foreign = base._replace(words=[f"autre{index}" for index in range(120)])
    assert measure_repeats(foreign, str)["jaccard", "10"].note == "a sample has no word that the base knows"


def test_a_group_needs_articles_for_a_sample_and_words_to_query():
    cases = (4, 9_000), (5, 999), (5, 1_000)
    assert [bool(describe_shortage((3, 4), articles, words, 5)) for articles, words in cases] == [1, 1, 0]


@pytest.mark.parametrize(
    ("name", "binary"), [("a.txt", False), ("a.bin", True), ("a", True), ("a.vec.gz", False)]
)
def test_the_word2vec_format_is_detected_from_the_content(model, tmp_path, name, binary):
    model.wv.save_word2vec_format(str(tmp_path / name), binary=binary)
    base = read_base(str(tmp_path / name), trusted=False)
    assert sorted(base.words) == sorted(model.wv.index_to_key)
    assert np.array_equal(base.vectors, model.wv[base.words])


def test_a_text_file_may_have_a_byte_order_mark_windows_line_ends_and_a_repeated_word(tmp_path):
    lines = ["\ufeff102 2", "é 1 -2e-3 ", *(f"w{index} 0 1" for index in range(100)), "é 5 5", ""]
    (tmp_path / "a.txt").write_bytes("\r\n".join(lines).encode())
    base = read_base(str(tmp_path / "a.txt"), trusted=False)
    assert (base.words[0], len(base.words), base.vectors.shape) == ("é", 101, (101, 2))


@pytest.mark.parametrize("name", ["a.model", "a.model.gz"])
def test_a_gensim_model_is_loaded_only_when_trusted(model, tmp_path, name):
    model.save(str(tmp_path / name), sep_limit=0)
    with pytest.raises(InputError, match="--trust-base"):
        detect_format(str(tmp_path / name), trusted=False)
    base = read_base(str(tmp_path / name), trusted=True)
    assert np.array_equal(base.contexts, model.syn1neg)
    assert (base.window, base.counts.sum()) == (3, 6_000)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("absent", None, "is not a file"),
        ("empty", b"", "nor word2vec vectors"),
        ("glove.txt", b"the 0.1 0.2\n", "nor word2vec vectors"),
        ("cut.txt", b"200 2\nthe 0.1 0.2\n", "cannot read the base"),
        ("cut.gz", gzip.compress(b"200 2\nthe 0.1 0.2\n")[:15], "cannot read the base"),
        ("cut.model", b"\x80\x04", "cannot read the base"),
        ("few.txt", b"1 2\nthe 0.1 0.2\n", "a base needs 100"),
        ("nan.txt", b"100 1\n" + b"".join(b"w%d nan\n" % index for index in range(100)), "not finite"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_invalid_base_is_rejected_with_the_cause(tmp_path, name, content, message):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=message):
        read_base(str(tmp_path / name), trusted=True)


def test_a_cbow_model_is_rejected(tmp_path):
    Word2Vec(split_sentences(generate_texts(24, 0)), vector_size=4, epochs=1, workers=1).save(
        str(tmp_path / "cbow.model")
    )
    with pytest.raises(InputError, match="not a skip-gram"):
        read_base(str(tmp_path / "cbow.model"), trusted=True)


def test_a_model_on_object_storage_is_fetched_with_its_arrays(model, tmp_path):
    model.save(str(tmp_path / "a.model"), sep_limit=0)
    for file in tmp_path.iterdir():
        storage.write_bytes(f"mock:///bases/{file.name}", file.read_bytes())
    assert np.array_equal(read_base("mock:///bases/a.model", trusted=True).contexts, model.syn1neg)
