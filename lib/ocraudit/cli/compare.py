"""`ocraudit compare`."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from rich.console import Console
from rich.text import Text

from ocraudit.core import scripts, storage
from ocraudit.core.errors import InputError
from ocraudit.core.settings import BaseSettings, ReaderSettings
from ocraudit.core.text import normalize_text
from ocraudit.formats.delivery import parse_files
from ocraudit.formats.naming import get_extension
from ocraudit.formats.records import Article, FileOutcome
from ocraudit.presentation.command import TEXT_SETTINGS, Command, add_common_flags, add_setting_flags
from ocraudit.presentation.console import escape_control_characters, to_json
from ocraudit.quality.comparison import Comparison, compare_normalized_texts, describe_length_violation

_FLAG_MESSAGES = {
    "reading_order": "The words agree far better than their order: the blocks are likely in another order.",
    "partial_truth": "The truth seems to cover only part of the OCR.",
    "uncorrected_truth": "The truth may be the uncorrected OCR.",
}


def add_compare_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("ocr", metavar="OCR", help="a file of one page or article")
    parser.add_argument("truth", metavar="TRUTH", help="its ground truth")
    parser.add_argument("--json", action="store_true", help="print the scores and links as JSON")
    add_setting_flags(parser, BaseSettings, *TEXT_SETTINGS)
    add_common_flags(parser)


def run_compare(arguments: Namespace, settings: BaseSettings) -> None:
    ocr, truth = (_read_single_article(path, settings.reading) for path in (arguments.ocr, arguments.truth))
    truth_text = (truth.truth or "") if truth.holds_truth else truth.text
    scoring = settings.scoring
    ocr_text, truth_text = (
        normalize_text(text, scoring.profile, scoring.equivalences) for text in (ocr.text, truth_text)
    )
    if reason := describe_length_violation(ocr_text, truth_text, settings.reading.limits.pair_chars):
        raise InputError(reason)
    result = compare_normalized_texts(ocr_text, truth_text)
    if arguments.json:
        texts = {"ocr": result.ocr, "truth": result.truth, "links": dict(result.links)}
        print(to_json(result.get_scores() | texts))
        return
    console = Console(highlight=False, markup=False, emoji=False)
    console.print(_format_diff(result, use_markers=not console.is_terminal or console.no_color), end="\n\n")
    print(_format_scores(result), *(_FLAG_MESSAGES[flag] for flag in result.flags), sep="\n")


def _read_single_article(path: str, settings: ReaderSettings) -> Article:
    file = storage.stat_input_file(storage.resolve_location(path))
    if file is None:
        raise InputError(f"{path} is a directory; compare takes two files, so use `ocraudit audit`")
    # An explicit argument is read as text even if it has no extension, or is called README.txt.
    name = "page.txt" if get_extension(file.name) in ("", ".txt", ".gt", ".ocr", ".text") else file.name
    articles = []
    for event in parse_files([replace(file, name=name)], settings):
        if isinstance(event, Article):
            articles.append(event)
        elif isinstance(event, FileOutcome) and event.outcome == "not_text":
            raise InputError(f"{path} holds no OCR: {event.reason}")
        elif event.reason:
            raise InputError(f"{path}: {event.reason}")
    if len(articles) != 1:
        raise InputError(f"{path} holds {len(articles)} articles and compare takes one; use `ocraudit audit`")
    return articles[0]


def _format_diff(result: Comparison, use_markers: bool) -> Text:
    """The text with each misreading in red before its truth in green, or as `[-OCR-]{+truth+}`."""
    links = result.links
    if scripts.has_unspaced_script(result.truth):
        # A whole Chinese text is one token, so its characters are linked for display.
        texts = (" ".join(scripts.separate_ideographs(text).split()) for text in (result.ocr, result.truth))
        links = compare_normalized_texts(*texts).links
    text, previous_token = Text(), ""
    for kind, ocr, truth in zip(links["kind"], links["ocr_token"], links["truth_token"], strict=True):
        if previous_token and not scripts.is_unspaced_boundary(previous_token, truth or ocr):
            text.append(" ")
        previous_token = truth or ocr
        if kind == "match":
            text.append(escape_control_characters(ocr))
        else:
            for token, style, pattern in ((ocr, "red strike", "[-{}-]"), (truth, "green", "{{+{}+}}")):
                if token:
                    escaped = escape_control_characters(token)
                    text.append(pattern.format(escaped) if use_markers else escaped, style)
    return text


def _format_scores(result: Comparison) -> str:
    if result.similarity is None:
        return "The truth is empty, so there is nothing to score."
    rows = {
        "similarity": (result.similarity, f"band {result.band}"),
        "CER": (result.cer, f"{result.char_errors:,} errors in {result.truth_chars:,} characters"),
        "WER": (result.wer, f"{result.word_errors:,} errors in {result.truth_words:,} words"),
        "Jaccard": (result.jaccard, ""),
        "bag error": (result.bag_error, ""),
    }
    lines = (f"{name:<11}{value:.4f}  {note}" for name, (value, note) in rows.items() if value is not None)
    return "\n".join(line.rstrip() for line in lines)


COMMANDS = {"compare": Command(add_compare_arguments, run_compare)}
