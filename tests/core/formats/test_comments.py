"""Lines that start with a comment sign."""

import pytest

from statpr_core.formats import read_pasted

WORDS = "#f00,big,a\nblue,small,b\n#0f0,small,a\ngrey,big,b\n"


@pytest.mark.parametrize("comment", ["", "# second, later, batch\n", "#later,,\n", "#later\n"])
def test_a_code_in_a_table_of_words_is_no_comment(comment):
    table = read_pasted(f"colour,size,class\n{WORDS}{comment}{WORDS * 2}").table
    assert [table["colour"].cell(row) for row in range(len(table))] == ["#f00", "blue", "#0f0", "grey"] * 3


def test_a_full_line_of_words_among_numbers_is_a_comment():
    rows = "1.5,2,a\n2.5,3,b\n" * 3
    assert len(read_pasted(f"x,y,class\n{rows}#cm,kg,name\n{rows}").table) == 12


def test_a_delimiter_at_the_end_of_each_line_makes_no_code_a_comment():
    assert len(read_pasted(f"colour,size,class\n{WORDS * 3}".replace("\n", ",\n")).table) == 12
