"""CSV as Excel saves it on systems in various languages."""

import pytest

from statpr_core.formats import read_table, text


def written(names, classes):
    return ",".join(names) + "\n" + "".join(f"{i}.5,{i % 5}.25,{classes[i % 2]}\n" for i in range(12))


@pytest.mark.parametrize(
    ("language", "encoding", "names", "classes"),
    [
        ("en_GB", "cp1252", ("depth (µm)", "firing °C", "class"), ("coarse", "fine")),
        ("en_US", "cp932", ("長さ", "重さ", "種類"), ("りんご", "みかん")),
        ("en_US", "utf_16_le", ("length", "mass", "class"), ("oak", "elm")),
        ("zh_CN", "gbk", ("叶片长度", "重量", "品种"), ("苹果", "桃子")),
        ("zh_TW", "cp950", ("葉片長度", "重量", "品種"), ("蘋果", "桃子")),
        ("ko_KR", "cp949", ("길이", "무게", "품종"), ("사과", "복숭아")),
        ("ru_RU", "cp1251", ("длина", "масса", "сорт"), ("яблоко", "груша")),
        ("pl_PL", "cp1250", ("długość", "ciężar", "gatunek"), ("jabłoń", "śliwa")),
        ("tr_TR", "cp1254", ("genişlik", "ağırlık", "çeşit"), ("kayısı", "şeftali")),
        ("ru_RU", "utf_8", ("size µm", "mass", "class"), ("oak", "elm")),
    ],
)
def test_a_table_in_the_code_page_of_the_users_language(tmp_path, monkeypatch, language, encoding, names, classes):
    monkeypatch.setenv("LANGUAGE", language)
    (tmp_path / "a.csv").write_bytes(written(names, classes).encode(encoding))
    table = read_table(tmp_path / "a.csv").table
    assert (tuple(table.by_name), table[names[2]].levels) == (names, classes)
    assert ("encoding-guessed" in [note.code for note in table.notes]) != encoding.startswith("utf")


@pytest.mark.parametrize("encoding", ["utf_8", "cp932", "utf_16"])
def test_the_stretch_that_is_judged_may_end_inside_a_character(tmp_path, monkeypatch, encoding):
    names, classes = ("長さ", "重さ", "種類"), ("りんご", "みかん")
    (tmp_path / "a.csv").write_bytes(written(names, classes).encode(encoding))
    for size in range(128, 160, 2):
        monkeypatch.setattr(text, "STRETCH", size)
        assert read_table(tmp_path / "a.csv").table["種類"].levels == classes
