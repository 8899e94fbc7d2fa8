import numpy as np
import pytest

from ocraudit.core.errors import InputError, SettingsError
from ocraudit.noise.typesetting import typeset_column

TEXT = "Considerable international negotiations concerning navigation remain unfinished. " * 8


def test_a_column_keeps_every_word_and_hyphenates_some():
    printed = typeset_column(TEXT).text
    assert "-\n" in printed
    assert printed.replace("-\n", "").split() == TEXT.split()


@pytest.mark.parametrize("text", [TEXT, "W" * 200])
def test_the_margins_stay_blank(text):
    ink = np.asarray(typeset_column(text).render_image()) < 128
    assert ink.any()
    assert not ink[:, -40:].any()
    assert not ink[-20:].any()


def test_a_newline_starts_a_line():
    assert typeset_column("NEWS\n\nIt rained.").lines == ["NEWS", "It rained."]


def test_a_character_that_the_font_lacks_is_rejected():
    with pytest.raises(InputError, match="cannot print 中"):
        typeset_column("a 中 b")


def test_a_missing_font_is_named(tmp_path):
    with pytest.raises(SettingsError, match=r"absent\.ttf"):
        typeset_column("a", str(tmp_path / "absent.ttf"))
