import pytest

from ocraudit.core.languages import parse_language_code


@pytest.mark.parametrize(
    ("value", "code"),
    [
        *((value, "de") for value in ("ger", "deu", "de-CH", "de_DE", "German", " DE ")),
        ("fre", "fr"),
        ("English", "en"),
        ("mao", "mi"),
        ("Greek", "el"),
        *((value, None) for value in (None, "", "n/a", "und")),
    ],
)
def test_codes_tags_and_names_of_a_language_parse_to_one_code(value, code):
    assert parse_language_code(value) == code


def test_an_unknown_name_is_kept_so_that_it_is_not_scored_as_the_default_language():
    assert parse_language_code("Old Martian") == "old martian"
