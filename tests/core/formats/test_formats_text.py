"""Text tables as people save them."""

import csv
import io

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from statpr_core.base.messages import Problem
from statpr_core.formats import NO_HEADER, ReadOptions, read_pasted, read_table

X = np.random.default_rng(0).normal([5, 40, -3], [1, 9, 4], (12, 3)).round(2)
Y = list("abcabcaabbcc")
NAMES = ("len", "mass", "tilt")


def body(pattern="{0},{1},{2},{y}", labels=Y):
    return "".join(pattern.format(*x, y=y, i=i + 1) + "\n" for i, (x, y) in enumerate(zip(X, labels, strict=True)))


HEAD = "len,mass,tilt,kind\n"
PLAIN = HEAD + body()
LINES = PLAIN.splitlines(keepends=True)


def numbers(reading):
    return np.column_stack([reading.table[name].values for name in reading.roles.features])


def labels(reading):
    return [reading.table[reading.roles.label].cell(row) for row in range(len(reading.table))]


def with_line(number, text):
    return "".join([*LINES[: number - 1], text + "\n", *LINES[number:]])


SAME_TABLE = {
    "plain": PLAIN,
    "old mac line ends": PLAIN.replace("\n", "\r"),
    "doubled line ends": PLAIN.replace("\n", "\r\r\n"),
    "dos end mark": PLAIN + "\x1a",
    "spaces after commas": PLAIN.replace(",", ", "),
    "decimal commas": PLAIN.replace(",", ";").replace(".", ","),
    "decimal commas and spaces": PLAIN.replace(",", " ").replace(".", ","),
    "quoted decimal commas": HEAD + body('"{0}","{1}","{2}",{y}').replace(".", ","),
    "excel's sep line": "sep=;\n" + PLAIN.replace(",", ";"),
    "full width": HEAD + body().translate({ord(c): ord(c) + 0xFEE0 for c in "0123456789.-"}),
    "real minus": PLAIN.replace("-", "−"),
    "units and signs in cells": HEAD + body("{0} cm,${1},{2}€,{y}"),
    "title": "Survey of 2024, second try\n\n" + PLAIN,
    "padded title": "Survey,,,\nTaken:,2024,,\n,,,\n" + PLAIN,
    "title as wide as the table": "Survey, north, spring, final\n\n" + PLAIN,
    "comments": "# one, two, three, four\n" + "".join(LINES[:5]) + "# later\n" + "".join(LINES[5:]),
    "commented header": "# " + PLAIN.replace(",", " "),
    "units row": HEAD + "cm,g,deg,\n" + body(),
    "units beside a remark": HEAD.replace("\n", ",note\n") + "(cm),(g),(deg),,ok\n" + body("{0},{1},{2},{y},ok"),
    "bracketed units": HEAD + "[cm],[g],[°],[-]\n" + body(),
    "explaining row": HEAD + "Body length,Wet mass,Angle,Its kind\n" + body(),
    "group header": "size,,pose,\n" + PLAIN,
    "merged header": "size,,,kind\nlen,mass,tilt,\n" + body(),
    "blank edges": ",,,,,\n," + HEAD.replace("\n", ",\n") + body(",{0},{1},{2},{y},") + ",,,,,\n\n",
    "trailing delimiter": HEAD + body("{0},{1},{2},{y},"),
    "footer": PLAIN + "\nSource: field notes, 2024\n",
    "totals": "name," + HEAD + body("p{i},{0},{1},{2},{y}") + "合計,1,2,3,\n平均,1,2,3,\n",
    "joined files": "".join([*LINES[:6], HEAD, *LINES[6:]]),
    "write.csv": '"",' + HEAD + body('"{i}",{0},{1},{2},"{y}"'),
    "write.table": '"len" "mass" "tilt" "kind"\n' + body('"car {i}" {0} {1} {2} "{y}"'),
    "pandas index": "Unnamed: 0," + HEAD + body("{i}{i},{0},{1},{2},{y}"),
    "pandas index twice": ",Unnamed: 0," + HEAD + body("{i},{i}{i},{0},{1},{2},{y}"),
    "write.csv twice": '"","X",' + HEAD + body('"{i}",{i}7,{0},{1},{2},"{y}"'),
    "tag and replicate": "Tree #,Rep," + HEAD + body("{i}3,{i},{0},{1},{2},{y}").replace(",2,", ",1,"),
    "single quotes": "'len','mass','tilt','kind'\n" + body("{0},{1},{2},'{y}'"),
    "aligned": "     len    mass    tilt kind\n" + body("{0:8}{1:8}{2:8}    {y}"),
    "doubled tabs": PLAIN.replace(",", "\t").replace("\ta", "\t\ta"),
    "markdown": "| len | mass | tilt | kind |\n|---|---|---|---|\n" + body("| {0} | {1} | {2} | {y} |"),
    "id, name and date": "SampleID,Name,When," + HEAD + body("7{i}3,n{i},2024/3/{i},{0},{1},{2},{y}"),
    "date as a number": "date," + HEAD + body("202403{i:02},{0},{1},{2},{y}"),
    "remarks left off": HEAD.replace("\n", ",note\n") + body().replace(",a\n", ",a,odd\n"),
    "label first": "kind,len,mass,tilt,sex\n" + body("{y},{0},{1},{2},m").replace("m\n", "f\n", 5),
    "label twice": "len,mass,tilt,group no,kind\n"
    + body("{0},{1},{2},#{y},{y}").replace("#a", "1").replace("#b", "2").replace("#c", "3"),
    "empty column": "len,mass,spare,tilt,kind\n" + body("{0},{1},NA,{2},{y}"),
    "orange": (
        "len,mass,tilt,kind,w,shade\nc,continuous,c,a b c,c,d\n,,,class,meta,\n" + body("{0},{1},{2},{y},{0},1")
    ).replace(",", "\t"),
    "orange prefixes": "C#len,mass,tilt,cD#kind,i#w\n" + body("{0},{1},{2},{y},{0}"),
}


@pytest.mark.parametrize("trait", SAME_TABLE)
def test_the_same_table_however_it_is_written(trait):
    reading = read_pasted(SAME_TABLE[trait])
    assert (reading.roles.features, reading.roles.label) == (NAMES, "kind")
    np.testing.assert_array_equal(numbers(reading), X)
    assert labels(reading) == Y


@pytest.mark.parametrize(
    ("encoding", "names", "classes"),
    [
        ("cp932", ("長さ①", "重さ㎏", "傾き"), ["りんご", "みかん", "葡萄"]),
        ("euc_jp", ("長さ", "重さ", "傾き"), ["りんご", "みかん", "葡萄"]),
        ("cp1252", ("Länge", "Größe", "Höhe"), ["grün", "weiß", "blau"]),
        ("utf_8", NAMES, ["Fuë Tîvâ-Doçnömü", "b", "c"]),
        ("utf_8_sig", ("長さ", "b", "c"), ["甲", "乙", "丙"]),
        ("utf_16", ("長さ", "b", "c"), ["甲", "乙", "丙"]),
    ],
)
def test_encodings(tmp_path, encoding, names, classes):
    path = tmp_path / "a.csv"
    path.write_bytes((",".join(names) + ",kind\n" + body(labels=classes * 4)).encode(encoding))
    reading = read_table(path)
    assert (reading.roles.features, labels(reading)) == (names, classes * 4)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ('v,y\n" 1,234 ",a\n"12,345,678",b\n950,a', [1234, 12345678, 950]),
        ("v;y\n1.234,5;a\n12.000;b\n0,5;a", [1234.5, 12000, 0.5]),
        ("v;y\n1\u202f234,5;a\n12;b\n,5;a", [1234.5, 12, 0.5]),
        ("v;y\n1'234.5;a\n(12);b\n.5;a", [1234.5, -12, 0.5]),
        ("v\ty\n1,234\ta\n950\tb\n2,000\ta", [1234, 950, 2000]),
        ("v\ty\n1,234\ta\n0,950\tb\n2,000\ta", [1.234, 0.95, 2]),
        ("v,y\n1e-3,a\n?,b\nNA,a\n,b\n-,a\n#DIV/0!,b\n2,a", [0.001, *[np.nan] * 5, 2]),
    ],
)
def test_numbers(text, values):
    np.testing.assert_array_equal(read_pasted(text).table["v"].values, values)


def test_a_doubtful_decimal_mark_is_noted_and_can_be_set():
    text = "v\ty\n1,234\ta\n950\tb\n"
    assert "decimal-assumed" in [note.code for note in read_pasted(text).table.notes]
    assert read_pasted(text, ReadOptions(decimal=",")).table["v"].values[0] == 1.234


@pytest.mark.parametrize(
    ("classes", "read"),
    [
        (["EU", "NA", "AS"], ["EU", "NA", "AS"]),
        (["oak", "NA", "elm"], ["oak", "", "elm"]),
        (["APAC", "NA", "EMEA"], ["APAC", "NA", "EMEA"]),
        (["oak", "n.a.", "#NV"], ["oak", "", ""]),
        (["1.1", "1.10", "1.2"], ["1.1", "1.10", "1.2"]),
        (["5%", "10%", "20%"], ["5%", "10%", "20%"]),
        (["none", "10", "20"], ["none", "10", "20"]),
        (["None", "Na", "?"], ["None", "Na", ""]),
        (["+", "-", "+"], ["+", "-", "+"]),
        (["1", "2", "3+"], ["1", "2", "3+"]),
        (["01", "02", "10"], ["01", "02", "10"]),
        (["1年", "2年", "3年"], ["1年", "2年", "3年"]),
        (["O'Neil", '5" pot', " O'Neil "], ["O'Neil", '5" pot', "O'Neil"]),
        (["Aa", "aa", "AA"], ["Aa", "aa", "AA"]),
        (["min", "max", "mean"], ["min", "max", "mean"]),
    ],
)
def test_labels(classes, read):
    name = "class" if "1.1" in classes else "kind"  # fractions are classes only under the plainest name
    assert labels(read_pasted(HEAD.replace("kind", name) + body(labels=classes * 4))) == read * 4


@pytest.mark.parametrize(
    ("pattern", "classes", "label", "row_id"),
    [
        ("{0},{1},{2},{y}", "abc", "column 4", None),
        ("{0} {1} {2} {y}", "123", "column 4", None),
        ("{y},{0},{1},{2}", "123", "column 1", None),
        ("{i},{0},{1},{2},{y}", "123", "column 5", "column 1"),
        ("8{i}0417,{y},{0},{1},{2}", "MBB", "column 2", "column 1"),
    ],
)
def test_no_header(pattern, classes, label, row_id):
    reading = read_pasted(body(pattern, list(classes) * 4))
    assert (reading.roles.label, reading.roles.row_id, reading.layout.header_row) == (label, row_id, NO_HEADER)
    np.testing.assert_array_equal(numbers(reading), X)


@pytest.mark.parametrize("header", ["400,410,420,oil", "0,1,2,target", "1990,2005,2007,class", "0,1,2,3"])
def test_numbers_as_names(header):
    reading = read_pasted(header + "\n" + body(labels="121212121212"))
    assert list(reading.table.by_name) == header.split(",")
    np.testing.assert_array_equal(numbers(reading), X)


def test_aligned_names_and_labels_may_hold_spaces():
    reading = read_pasted("leaf len   mass   tilt   its kind\n" + body("{0:8}  {1:6}  {2:6}  oak {y}"))
    assert (reading.roles.features[0], labels(reading)[0]) == ("leaf len", "oak a")


def test_a_slip_in_typing_a_class_is_merged_and_noted():
    reading = read_pasted(HEAD + body(labels=["oak"] * 5 + ["OAK", "oak.", "ｏａｋ"] + ["elm", "Elm"] * 2))
    assert labels(reading) == ["oak"] * 8 + ["elm", "Elm"] * 2
    assert "OAK → oak" in str(reading.table.notes[-1])


def test_a_first_row_of_missing_values_is_counted():
    assert np.isnan(numbers(read_pasted(with_line(2, "?,?,?,a")))[0]).all()


def test_a_rare_na_among_codes_is_missing():
    assert labels(read_pasted("v,class\n" + "1.5,OK\n2.5,NG\n" * 9 + "3.5,NA\n" * 2))[-3:] == ["NG", "", ""]


def test_a_row_without_its_last_cell_has_a_missing_value_unless_spaces_divide_the_cells():
    text = "kind,len,mass,tilt\n" + body("{y},{0},{1},{2}") + "a,7,8\n"
    reading = read_pasted(text)
    np.testing.assert_array_equal(numbers(reading), [*X, [7, 8, np.nan]])
    assert [note.values for note in reading.table.notes if note.code == "short-rows"] == [{"lines": "14"}]
    for broken in text.replace(",", " "), text.replace("a,7,8", "6,7,8"):
        with pytest.raises(Problem, match="Line 14"):
            read_pasted(broken)


@pytest.mark.parametrize("first", [True, False])
def test_the_label_is_the_end_column_that_is_unlike_the_ratings(first):
    rng = np.random.default_rng(3)
    ratings, classes = rng.integers(1, 6, (60, 5)), rng.integers(0, 2 if first else 7, 60)
    rows = np.column_stack([classes, ratings] if first else [ratings, classes])
    roles = read_pasted("\n".join(",".join(map(str, row)) for row in rows)).roles
    assert roles.label == ("column 1" if first else "column 6")


def test_shuffled_row_numbers_are_no_feature():
    text = "".join(f"{5 * i % 12 + 1},{line}" for i, line in enumerate(LINES[1:]))
    np.testing.assert_array_equal(numbers(read_pasted(text)), X)


def test_no_column_is_forced_to_be_the_label():
    reading = read_pasted("name,len,mass,tilt\n" + body("p{i},{0},{1},{2}"))
    assert (reading.roles.features, reading.roles.label, reading.roles.row_id) == (NAMES, None, "name")


def test_repeated_names_are_numbered():
    assert read_pasted("a,a,a (2),y\n" + body()).roles.features == ("a", "a (3)", "a (2)")


def test_options_set_every_role():
    text = "No,Leaf Len,mass,tilt,kind\n" + body("{i},{0},{1},{2},{y}")
    roles = read_pasted(text, ReadOptions(features=("tilt", "leaf_len"), row_id="MASS", label="1")).roles
    assert (roles.features, roles.label, roles.row_id) == (("Leaf Len", "tilt"), "No", "mass")
    roles = read_pasted(text, ReadOptions(ignore=("mass",), no_label=True, no_row_id=True)).roles
    assert (roles.features, roles.label, roles.row_id) == (("Leaf Len", "tilt"), None, None)
    assert read_pasted("7,3,9,1\n" + body(), ReadOptions(header_row=1)).roles.features == ("7", "3", "9")


@pytest.mark.parametrize(
    ("text", "options", "code", "mentions"),
    [
        (with_line(5, "1,about 3,2,a"), {}, "stray-text", ["5", "mass", "about 3"]),
        (with_line(2, "1,2,inf,a"), {}, "stray-text", ["2", "tilt", "inf"]),
        (with_line(13, "1_0,2,3,a"), {}, "stray-text", ["13", "len", "1_0"]),
        (with_line(7, "1,2,a"), {}, "ragged-row", ["7"]),
        (with_line(2, "1,2,a"), {}, "ragged-row", ["2"]),
        (with_line(13, "1,2"), {}, "ragged-row", ["13"]),
        (with_line(7, "1,2,5,3,a"), {}, "ragged-row", ["7"]),
        (with_line(7, '1,2,3,"a'), {}, "open-quote", ["7"]),
        (with_line(13, '1,2,"3'), {}, "open-quote", ["13"]),
        (HEAD + body().replace(".", ","), {}, "ragged-row", ["2"]),
        (HEAD, {}, "no-rows", []),
        ("\n\n", {}, "no-rows", []),
        (PLAIN, {"label": "sort"}, "no-such-column", ["sort", "kind"]),
        (PLAIN, {"delimiter": "ab"}, "bad-delimiter", ["ab"]),
    ],
)
def test_problems(text, options, code, mentions):
    with pytest.raises(Problem) as caught:
        read_pasted(text, ReadOptions(**options))
    assert caught.value.code == code
    assert all(word in str(caught.value) for word in mentions)


def test_stray_text_can_be_missing_or_left_out_with_its_column():
    text = with_line(5, "1,about 3,2,a")
    reading = read_pasted(text, ReadOptions(text_as_missing=True))
    assert reading.table["mass"].missing.nonzero()[0].tolist() == [3]
    assert "about 3" in str(reading.table.notes[-1])
    assert read_pasted(text, ReadOptions(ignore=("mass",))).table["mass"].cell(3) == "about 3"


ENDS = st.sampled_from("abcd")
CLASS_NAMES = st.tuples(ENDS, st.lists(st.sampled_from("abcd ,;'\"\n|é犬"), max_size=5).map("".join), ENDS).map("".join)


@settings(derandomize=True, deadline=None, max_examples=80, database=None)
@given(
    rows=st.lists(
        st.tuples(*[st.floats(allow_nan=False, allow_infinity=False)] * 2, st.integers(0, 2)), min_size=4, max_size=12
    ),
    classes=st.lists(CLASS_NAMES, min_size=3, max_size=3),
    delimiter=st.sampled_from(",;\t| "),
    decimal=st.sampled_from(".,"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    line_end=st.sampled_from(["\n", "\r\n"]),
    encoding=st.sampled_from(["utf_8", "utf_8_sig", "utf_16"]),
    title=st.booleans(),
)
def test_any_dialect_reads_back_equal(
    tmp_path_factory, rows, classes, delimiter, decimal, quoting, line_end, encoding, title
):
    if delimiter == " ":  # aligned text has one row a line
        classes = [name.replace("\n", " ") for name in classes]
    rows = [(0.25, -1.5, 0), *rows]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, quoting=quoting, lineterminator=line_end)
    writer.writerows([["Results"], []] * title + [["u", "v", "class"]])
    writer.writerows([repr(u).replace(".", decimal), repr(v).replace(".", decimal), classes[k]] for u, v, k in rows)
    path = tmp_path_factory.getbasetemp() / "dialect.txt"
    path.write_bytes(text.getvalue().encode(encoding))
    reading = read_table(path)
    assert numbers(reading).tolist() == [[u, v] for u, v, _ in rows]
    assert labels(reading) == [classes[k] for *_, k in rows]


@pytest.mark.parametrize(("head", "more"), [("u v class", " 0,0"), ("u class", "")])
def test_decimal_commas_between_spaces_do_not_divide_cells(head, more):
    reading = read_pasted(f"{head}\n" + "".join(f"{n},25{more} aa\n" for n in (3, 1, 4, 1, 5)))
    assert (reading.table["u"].values.tolist(), labels(reading)) == ([3.25, 1.25, 4.25, 1.25, 5.25], ["aa"] * 5)


def test_an_autocorrected_apostrophe_makes_no_new_class():
    rows = [f"{n}.5,{kind}" for n, kind in enumerate(["Cox's", "Cox’s", "Cox's", "Gala", "Gala", "Gala"])]
    assert read_pasted("\n".join(["mass,kind", *rows])).table["kind"].levels == ("Cox's", "Gala")


@pytest.mark.parametrize("quote", ["", '"'])
def test_words_with_spaced_numbers_are_not_split_at_the_spaces(quote):
    cells = [(f"under {40 + 10 * (i % 3)} years", f"from {i % 2} to 5 mg", y) for i, y in enumerate(Y)]
    text = "age,dose given,kind\n" + "".join(",".join(quote + cell + quote for cell in row) + "\n" for row in cells)
    reading = read_pasted(text)
    assert list(reading.table.by_name) == ["age", "dose given", "kind"]
    assert reading.table["dose given"].cell(1) == "from 1 to 5 mg"


@pytest.mark.parametrize("heading", ["x{}", "{}", None])
def test_the_header_of_a_wide_table_is_found(heading):
    values = np.random.default_rng(1).normal(size=(14, 2_345)).round(3)
    head = [] if heading is None else [[heading.format(at) for at in range(values.shape[1])]]
    reading = read_pasted("\n".join(",".join(map(str, row)) for row in [*head, *values.tolist()]))
    assert np.array_equal(np.column_stack([column.values for column in reading.table.columns]), values)
