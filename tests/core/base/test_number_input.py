import pytest

from statpr_core import Problem
from statpr_core.base.number_input import typed_number


@pytest.mark.parametrize(("text", "value"), [("4,75", 4.75), ("0,125", 0.125), ("−１．５", -1.5), ("1.000", 1)])
def test_numbers_as_people_type_them(text, value):
    assert typed_number(text) == value


@pytest.mark.parametrize("text", ["1,000", "-12,500", "１，０００"])
def test_a_comma_that_could_mean_thousands_is_not_guessed(text):
    with pytest.raises(Problem, match="decimals or thousands"):
        typed_number(text)


@pytest.mark.parametrize("text", ["inf", "nan", "-1e200"])
def test_what_no_model_could_use_is_refused(text):
    with pytest.raises(Problem, match="within"):
        typed_number(text)
