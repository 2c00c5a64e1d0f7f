import pytest

from ceo_core.common.numbers import read_number


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[(text, 1234.5) for text in ("1234.5", "1,234.5", "1.234,5", "1\u202f234,5", "1’234.5")],
        *[(text, -3) for text in ("-3", "−3", "–3", "(3)", "-$3", "-3.", "-0.3e1", "'-3")],
        *[(text, 35) for text in (" 35 % ", "３５", "3\u200b5", "“35”", "35 percent")],
        (".5", 0.5),
        ("0,125", 0.125),
        ("1.125", 1.125),
        ("1,125", None),
    ],
)
def test_a_number_is_read_however_it_is_written(text, value):
    assert read_number(text).value == value


@pytest.mark.parametrize(
    "text", ["", ".", "-", "ten", "nan", "1e999", "1.2.3", "1 2", "40+5", "1/3", "10²", "9" * 200]
)
def test_what_is_not_one_finite_number_is_not_read(text):
    assert read_number(text) is None


def test_what_stands_around_the_digits_is_reported_and_not_applied():
    money, share = read_number("US$1.5 billion"), read_number("12%")
    assert (money.value, money.currency, money.scale, money.percent) == (1.5, True, "b", False)
    assert (share.value, share.currency, share.scale, share.percent) == (12, False, "", True)
