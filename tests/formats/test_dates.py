from datetime import date

import pytest

from ocraudit.formats.dates import AmbiguousDateError, parse_date, select_most_precise_date


@pytest.mark.parametrize(
    "value",
    [
        "1887-03-02",
        " 1887/3/2 ",
        "18870302",
        "18870302.0",
        "02.03.1887.",
        "1887-03-02T23:30:00-05:00",
        "1887-03-02 00:00:00",
        "02.03.1887",
        "2. 3. 1887",
        "2 March 1887",
        "Wednesday, March 2nd, 1887",
        "02-Mar-1887",
        "[1887-03-02]",
    ],
)
def test_common_notations_give_the_same_date(value):
    assert parse_date(value) == (date(1887, 3, 2), 1887)


@pytest.mark.parametrize(
    "value", ["1887", "1887.0", "1887-03", "March 1887", "03/1887", "1887-00-00", "[1887]"]
)
def test_a_partial_date_gives_only_the_year(value):
    assert parse_date(value) == (None, 1887)


@pytest.mark.parametrize("value", ["", "n/a", "N/A", "?", "NaT"])
def test_markers_of_an_unknown_date_are_null(value):
    assert parse_date(value) == (None, None)


@pytest.mark.parametrize(
    "value",
    [
        *("02/03/87", "2 March 87", "87", "2 March", "1887-13-01", "30.02.1887", "45123", "9999"),
        *("1887-1888", "soon", "March 1887 - May 1888", "00/03/0000"),
    ],
)
def test_an_invalid_date_raises_value_error(value):
    with pytest.raises(ValueError, match=r"year|month|day|date") as error:
        parse_date(value)
    assert not isinstance(error.value, AmbiguousDateError)


def test_a_slashed_date_needs_an_order_only_if_it_is_ambiguous():
    with pytest.raises(AmbiguousDateError):
        parse_date("02/03/1887")
    assert parse_date("02/03/1887", "day-first")[0] == date(1887, 3, 2)
    assert parse_date("02/03/1887 12:00 AM", "month-first")[0] == date(1887, 2, 3)
    assert parse_date("12/25/1887")[0] == parse_date("25/12/1887")[0] == date(1887, 12, 25)
    assert parse_date("03/03/1887")[0] == date(1887, 3, 3)


def test_a_date_that_contradicts_the_order_is_not_swapped():
    with pytest.raises(ValueError, match="month"):
        parse_date("25/12/1887", "month-first")


def test_dotted_dates_are_day_first_whatever_the_order():
    assert parse_date("02.03.1887", "month-first")[0] == date(1887, 3, 2)


@pytest.mark.parametrize(
    "value",
    [
        *("1871-03-XX", "1871-XX-XX", "1871-03-uu", "187103XX", "1871-03-??", "1871-02-30"),
        *(
            "[1871?]",
            "[1871]?",
            "1871~",
            "ca. 1871",
            "c1871",
            "[between 1871 and 1875]",
            "No. 1234, März 1871",
        ),
        *("1871-1872", "1871/1872", "1871-72", "1871-", "1871-03/1871-04", "1871-01-01/1871-12-31"),
    ],
)
def test_a_partial_catalogue_date_gives_its_first_year(value):
    assert select_most_precise_date([value], None) == (None, 1871)


@pytest.mark.parametrize(
    "value", ["[1871-03-04?]", "1871-03-04/1871-03-05", "1871/03/04-1871/03/10", "04.03.1871 - 05.03.1871"]
)
def test_an_uncertain_day_or_a_range_within_a_week_gives_its_first_day(value):
    assert select_most_precise_date([value], None) == (date(1871, 3, 4), 1871)


@pytest.mark.parametrize("value", ["187X", "18uu", "[18--]", "s.d.", "187100"])
def test_a_catalogue_date_without_a_year_is_null(value):
    assert select_most_precise_date([value], None) == (None, None)
