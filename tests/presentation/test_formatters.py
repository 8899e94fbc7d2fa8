import pytest

from ocraudit.presentation import formatters


@pytest.mark.parametrize(
    ("share", "expected"),
    [
        (None, "–"),
        (0, "0%"),
        (1, "100%"),
        (0.623, "62%"),
        (0.996, "99.6%"),
        (0.9999, ">99.9%"),
        (1e-5, "<0.1%"),
    ],
)
def test_share_is_never_rounded_to_0_or_100_percent(share, expected):
    assert formatters.format_percent(share) == expected


def test_estimate_has_three_significant_digits():
    assert [formatters.format_rounded(145_181.2, basis) for basis in ("estimated", "measured")] == [
        "145,000",
        "145,181",
    ]


def test_credentials_are_stripped_from_a_location():
    assert formatters.strip_credentials("s3://key:secret@bucket/a@b") == "s3://bucket/a@b"


def test_invisible_characters_are_escaped():
    assert formatters.escape_invisible_characters("a \u200b\u0301") == "a␣U+200B◌\u0301"
