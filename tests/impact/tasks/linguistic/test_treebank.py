"""Reading treebanks, and evaluating a parser on one."""

import pytest

from ocraudit.core.errors import InputError
from ocraudit.impact.tasks.linguistic.evaluation import ParserEvaluation, evaluate_parser
from ocraudit.impact.tasks.linguistic.treebank import (
    Treebank,
    Word,
    format_conllu,
    load_treebank,
    read_conllu,
)


def test_multiword_tokens_and_empty_nodes_are_dropped(tmp_path):
    lines = [
        "\ufeff# text = don't",
        "1-2 don't _ _ _ _ _ _ _ _",
        "1 do do AUX VBP _ 0 root _ _",
        "2 n't _ PART RB _ 1 advmod _ _",
        "2.1 go go VERB VB _ _ _ _ _",
        "",
        "",
        "1 # # SYM NN _ 0 root _ _",
    ]
    (tmp_path / "t").write_bytes("\r\n".join(lines).replace(" ", "\t").encode())
    assert format_conllu(read_conllu(str(tmp_path / "t"))).replace("\t", " ") == (
        "1 do do AUX AUX _ 0 root _ _\n2 n't n't PART PART _ 1 advmod _ _\n\n1 # # SYM SYM _ 0 root _ _\n\n"
    )


def test_each_form_is_trained_with_its_most_frequent_lemma():
    sentences = [[Word("the", lemma, "DET", 0, "root")] for lemma in ("they", "the", "the", "to")]
    assert [line.split()[2] for line in format_conllu(sentences).splitlines() if line] == ["the"] * 4


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"# a\n1 do do", "line 2 of"),
        (b"1\tdo\tdo\tAUX\t_\t_\t2\troot\t_\t_", "line 1 of"),
        (b"1\tdo\tdo\tAUX\t_\t_\t0\troot\t_\t_", "give --test-treebank"),
        (b"\n# a\n", "no sentences"),
        (b"\xff", "in UTF-8"),
        (None, "cannot read"),
    ],
)
def test_an_invalid_treebank_is_rejected(tmp_path, content, message):
    if content:
        (tmp_path / "t").write_bytes(content)
    with pytest.raises(InputError, match=message):
        load_treebank(str(tmp_path / "t"), None)


def test_a_real_treebank_is_split_without_losing_a_sentence(data):
    path = data / "clean/ud-ewt/en_ewt-ud-dev.conllu"
    treebank = load_treebank(str(path), None)
    assert len(treebank.train) + len(treebank.test) == path.read_text().count("# sent_id") == 2001
    assert len(treebank.test) == 200


def test_labels_that_only_equal_the_majority_label_are_not_valid():
    words = [Word("a", "a", "X", 3, "dep"), Word("b", "b", "X", 3, "dep"), Word("c", "c", "Y", 0, "root")]
    layers = {
        "tokens": [{"begin": begin} for begin in (0, 2, 4)],
        "tags": [{"result": "X"}] * 3,
        "heads": [{"head": begin} for begin in (2, 0, -1)],
        "relations": [{"result": "dep"}] * 3,
    }
    evaluation = evaluate_parser(Treebank([], [words]), [layers])
    assert evaluation == ParserEvaluation(3, 2 / 3, 1 / 3, 2 / 3, "dep", 2 / 3)
    assert not evaluation.has_valid_labels
