"""The regression features that predict whether each word, and each gap between words, is misread.

The column names are a stored format: they are the keys of the weights in a model's file.
"""

import numpy as np

from ocraudit.quality.estimator.char_classes import (
    APOSTROPHE,
    BRACKET,
    COLON,
    COMMA,
    DASH,
    EXCLAMATION,
    HYPHEN,
    QUOTE,
    SIGN,
    SPACE,
    STOP,
    STRAY,
)
from ocraudit.quality.estimator.lookups import MAX_WORD_LENGTH
from ocraudit.quality.estimator.word_features import Column, WordFeatures, apply_ramp, get_next, get_previous

type Columns = dict[str, Column]

GAP_CAUSES = ("marks", "spacing", "breaks", "unseen")
"""Each has its own curve weight, because transcription conventions differ on each."""


def extract_word_features(words: WordFeatures) -> Columns:
    return _extract_spelling_features(words) | _extract_context_features(words)


def extract_gap_features(words: WordFeatures) -> dict[str, Columns]:
    """By cause, the counts of patterns in the gap after each word that may each be an edit."""
    gap, marks = words.gap, words.marks - words.has_currency
    # A leader is a row of dots or dashes in a table.
    leader = (marks > 1) & (gap[STOP] + gap[HYPHEN] + gap[DASH] == marks) & get_next(words.numeric)
    extra_spaces = np.maximum(gap[SPACE].astype(np.float32) - 1, 0) * ~leader
    # Printers set a space before these, and transcribers differ on keeping it.
    spaced_mark = (marks == 1) & (gap[COLON] + gap[EXCLAMATION] + gap[QUOTE] + gap[DASH] > 0)
    spacing = {"mark_set_off": extra_spaces * spaced_mark, "leader": leader * marks}
    # An ampersand or a pound sign counts as a word.
    extra_spaces *= ~spaced_mark & (gap[SIGN] < words.marks)
    punctuation = _extract_punctuation_features(words, marks * ~leader, extra_spaces)
    groups = punctuation, spacing, _extract_split_features(words), _extract_deletion_features(words)
    return dict(zip(GAP_CAUSES, groups, strict=True))


def _extract_spelling_features(words: WordFeatures) -> Columns:
    lookup = words.lookup
    log_odds = lookup["segmented"] + lookup["surprisal"] - 9
    segmented = (lookup["segment_count"] > 0) * apply_ramp(log_odds, -3, 6)
    return {
        "constant": words.nonempty,
        "length": np.log2(np.clip(words.length, 1, MAX_WORD_LENGTH) / 5),
        "frequency": words.zipf / 3,
        "known_misreading": words.misreading_score,
        "likely_misreading": apply_ramp(words.misreading_score, 0.3, 0.3),
        "one_edit_away": apply_ramp(lookup["one_edit"] - words.floored_zipf, 0, 5),
        "two_edits_away": apply_ramp(lookup["two_edits"], 0, 6),
        "run_together": segmented,
        "extra_parts": segmented * np.maximum(lookup["segment_count"] - 2, 0),
        "compound": apply_ramp(lookup["compound"], 1.5, 2),
        # Word lists have no frequencies for numbers.
        "surprisal": (np.minimum(lookup["surprisal"] / (words.length + 1), 3) - 1) * ~words.numeric,
        "oddest_letter": apply_ramp(lookup["max_surprisal"], 2, 3) * ~words.numeric,
        "alien_letter": lookup["foreign_letters"] > words.digits,
        "case_break": words.case_break,
        "capital": words.capital,
        "all_capitals": (words.capitals == words.length) & (words.length > 1),
        "one_digit": (words.length == 1) & words.numeric,
    }


def _extract_context_features(words: WordFeatures) -> Columns:
    gap = words.gap
    apostrophe = words.unspaced & (gap[APOSTROPHE] == 1) & (words.marks == 1)
    attached = words.unspaced & ~apostrophe & (gap[HYPHEN] + gap[DASH] + gap[STOP] == 0)
    attached &= ~(words.numeric & get_next(words.numeric))
    stray = gap[STRAY] > 0
    return {
        "repeated": np.log2(np.minimum(words.tokens.repeats, 3).astype(np.float32) + 1),
        "piece_of_word": words.fragment,
        "at_line_break": words.hyphenated | get_previous(words.hyphenated),
        "before_apostrophe": apostrophe,
        "after_apostrophe": get_previous(apostrophe),
        "glued": attached | get_previous(attached),
        "by_stray_mark": stray | get_previous(stray),
        "figure_with_unit": words.number & (words.digits < words.length),
        "before_stop": gap[STOP] > 0,
        "before_function_word": (words.marks == 0) & (get_next(words.zipf) >= 6.9),
        "by_figure": get_previous(words.numeric) | get_next(words.numeric),
        "after_capital": get_previous(words.capital),
        "before_capital": get_next(words.capital),
        "after_mark": get_previous(words.marks) > 0,
        "doubt_nearby": words.neighbor_errors,
        "doubt_in_text": words.text_log_error_rate,
    }


def _extract_punctuation_features(words: WordFeatures, marks: Column, extra_spaces: Column) -> Columns:
    gap, next_lowercase = words.gap, get_next(words.lowercase)
    in_prose = words.unspaced & ~words.numeric & ~get_next(words.numeric)
    pauses = gap[COMMA].astype(np.float32) + gap[COLON] + gap[EXCLAMATION]
    # The full stop of an abbreviation, as in "Esq.,", may precede any pause mark.
    abbreviated = (words.gap_start == STOP) & (words.capital | words.number | (words.length <= 2))
    abbreviated &= pauses > 0
    openers = gap[QUOTE].astype(np.float32) + gap[BRACKET] + gap[SIGN] - words.has_currency
    dashes = gap[HYPHEN].astype(np.float32) + gap[DASH]
    clashing = np.maximum(marks - openers - np.minimum(dashes, 1) - gap[STRAY] - abbreviated - 1, 0)
    inside_word = in_prose & next_lowercase & (words.length > 1)
    min_zipf = np.minimum(words.zipf, get_next(words.zipf))
    pair_length = words.length + get_next(words.length)
    return {
        "stray_mark": gap[STRAY],
        "loose_mark": extra_spaces,
        "crowded_marks": np.maximum(marks - abbreviated - 1, 0),
        "clashing_marks": clashing,
        "mark_opens_word": (words.gap_start == SPACE) & (gap[SPACE] == 1) & (marks > openers + gap[STRAY]),
        "pause_without_space": in_prose & (pauses > 0) & (dashes == 0),
        "mark_inside_word": inside_word & (dashes + gap[APOSTROPHE] + gap[STRAY] == 0),
        "stop_in_sentence": (gap[STOP] > 0) & words.lowercase & next_lowercase & (words.length > 2),
        "apostrophe_outside_word": gap[APOSTROPHE] * ~words.unspaced,
        "apostrophe_inside_word": (gap[APOSTROPHE] > 0) & words.unspaced & ~_is_near_clitic(words),
        "hyphen_inside_word": (gap[HYPHEN] > 0) & words.unspaced & (min_zipf < 3),
        "stop_without_space": in_prose & (gap[STOP] > 0) & (dashes == 0) & (pair_length > 3),
        "mark_by_doubt": np.minimum(marks - gap[STRAY], 3).clip(0) * _sum_adjacent_errors(words),
        "mark_in_noise": np.minimum(marks, 3) * _compute_noise_level(words),
    }


def _extract_split_features(words: WordFeatures) -> Columns:
    gap, split = words.gap, words.split
    # Transcriptions, as well as engines, mark a hyphenated word with the not sign.
    marked = words.tokens.letters.take(words.tokens.ends, mode="clip") == ord("¬")
    return {
        "split_by_space": split * (words.marks == 0),
        "split_by_hyphen": split * (words.unspaced & (gap[HYPHEN] == 1)),
        "split_by_mark": split * ((words.marks == 1) & (gap[HYPHEN] + gap[APOSTROPHE] == 0)),
        "left_broken": split * (words.hyphenated & ~marked),
        "perhaps_left_broken": (1 - split) * (words.hyphenated & ~marked),
    }


def _extract_deletion_features(words: WordFeatures) -> Columns:
    unpunctuated = words.has_next & (words.marks == 0)
    single_letter = (words.length == 1) & ~words.numeric & (words.zipf < 6.5) & (words.fragment == 0)
    opens_sentence = words.capital & (words.zipf >= 6.3) & (words.capitals < words.length)
    return {
        "lost_stop": unpunctuated & words.lowercase & get_next(opens_sentence),
        "space_by_lone_letter": unpunctuated & single_letter,
        "gap_by_doubt": _sum_adjacent_errors(words),
        "gap_in_noise": _compute_noise_level(words) * words.nonempty,
    }


def _is_near_clitic(words: WordFeatures) -> Column:
    """Whether the word or the next is a clitic, which an apostrophe joins to others, as in "l'eau" and "John's"."""
    short = words.length <= 2
    return (short & (words.zipf >= 6)) | get_next(short & (words.zipf >= 4.5))


def _sum_adjacent_errors(words: WordFeatures) -> Column:
    return np.minimum(words.error_probability + get_next(words.error_probability), 1)


def _compute_noise_level(words: WordFeatures) -> Column:
    """0 for a text as clean as a transcription, and about 1 for one in which a word in five is probably wrong."""
    return np.maximum(np.sqrt(10**words.text_log_error_rate) - 0.6, 0) / 1.4
