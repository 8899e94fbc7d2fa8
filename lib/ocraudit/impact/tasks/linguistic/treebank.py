"""Reading a CoNLL-U treebank, and writing it in the form that Spark NLP's trainers need."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from ocraudit.core import storage
from ocraudit.core.errors import InputError

_FIELD_COUNT = 10
_TEST_SHARE = 0.1


class Word(NamedTuple):
    form: str
    lemma: str
    tag: str
    """The UPOS field."""
    head: int
    """The head's position in the sentence, from 1; 0 for the root."""
    relation: str


type Sentence = list[Word]


class Treebank(NamedTuple):
    train: list[Sentence]
    test: list[Sentence]


def load_treebank(train_path: str, test_path: str | None) -> Treebank:
    """Without `test_path`, the last tenth of the sentences at `train_path` is held out for testing."""
    sentences = read_conllu(train_path)
    if test_path:
        return Treebank(sentences, read_conllu(test_path))
    if len(sentences) == 1:
        raise InputError(f"{train_path} has one sentence, so none can be held out; give --test-treebank")
    test_count = max(round(_TEST_SHARE * len(sentences)), 1)
    return Treebank(sentences[:-test_count], sentences[-test_count:])


def read_conllu(path: str) -> list[Sentence]:
    """The sentences, without multiword tokens and empty nodes, on which Spark NLP's parsers fail."""
    try:
        text = storage.read_bytes(storage.resolve_location(path)).decode("utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise InputError(f"cannot read {path}: {error}; a treebank is a CoNLL-U file in UTF-8") from None
    lines = enumerate((line.strip() for line in text.split("\n")), 1)
    sentences = []
    for _, block in groupby(lines, key=lambda numbered: bool(numbered[1])):
        rows = {number: line.split("\t") for number, line in block if line and not line.startswith("#")}
        rows = {number: row for number, row in rows.items() if len(row) != _FIELD_COUNT or row[0].isdecimal()}
        if rows:
            sentences.append(
                [_parse_word(row, len(rows), f"line {number} of {path}") for number, row in rows.items()]
            )
    if not sentences:
        raise InputError(f"{path} has no sentences; a treebank is a CoNLL-U file")
    return sentences


def _parse_word(fields: Sequence[str], word_count: int, location: str) -> Word:
    match fields:
        case [_, form, lemma, tag, _, _, head, relation, _, _] if (
            head.isdecimal() and int(head) <= word_count
        ):
            return Word(form, form if lemma == "_" else lemma, tag, int(head), relation)
    raise InputError(
        f"{location} is not CoNLL-U; a word has ten fields separated by tabs, and its head's number in the seventh"
    )


def format_conllu(sentences: Sequence[Sentence]) -> str:
    """Training data for Spark NLP.

    One parser learns from XPOS and the other from UPOS, while one tagger feeds both, so both fields hold UPOS.
    The lemmatizer keeps an arbitrary lemma for each form, so every occurrence gets the form's most frequent one.
    """
    lemma_counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for word in (word for sentence in sentences for word in sentence):
        lemma_counts[word.form][word.lemma] += 1
    lemmas = {form: counts.most_common(1)[0][0] for form, counts in lemma_counts.items()}
    return "".join(
        "".join(
            f"{position}\t{form}\t{lemmas[form]}\t{tag}\t{tag}\t_\t{head}\t{relation}\t_\t_\n"
            for position, (form, _, tag, head, relation) in enumerate(sentence, 1)
        )
        + "\n"
        for sentence in sentences
    )


def format_sentences(sentences: Sequence[Sentence]) -> str:
    """One line for each sentence, with tabs between its forms, which may contain spaces."""
    return "\n".join("\t".join(word.form for word in sentence) for sentence in sentences)
