"""What the name of a column suggests, and finding a name as a user types it."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from statpr_core.base.limits import MAX_FEATURES


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


LABEL = _words("class classes label labels target survived klasse classe clase classlabel ラベル 目的変数 正解 教師")
LIKELY_LABEL = _words(
    """species category group type kind variety cultivar diagnosis outcome result response status grade quality cluster
    decision classification genus breed gruppe kategorie sorte typ art espèce especie groupe grupo tipo
    クラス 種類 品種 種別 種名 種 分類 判定 合否 区分 群 グループ カテゴリ カテゴリー タイプ 診断 結果 評価 等級"""
)
GENERIC = _words("category group type kind status grade quality タイプ 区分")
OUTCOME = _words(
    """survival survive died dead death alive deceased mortality disease diseased sick malignant relapse recurrence
    remission dx churn churned exited default defaulted fraud spam approved accepted admit admitted success passed
    failure defect defective purchased bought subscribed won win 生存 死亡 発症 再発 良否"""
)
COVARIATE = _words(
    """sex gender age marital married smoking smoker race ethnicity education occupation employment country state
    region city site batch month day weekday operator observer geschlecht 性別 年齢 年代 組 学年 曜日 担当者 血液型"""
)
NEVER_LABEL = _words(
    "note notes comment comments remark remarks memo description unit units split fold 備考 メモ コメント 単位"
)
DESIGN = _words("rep replicate fold folds kfold batch plate runorder injectionorder 組 班 反復")
TRAINING = _words("train training learn learning cal calibration 学習 学習用 訓練 訓練用 学習データ 訓練データ")
TESTING = _words("test testing holdout テスト テスト用 テストデータ 評価用")
VALIDATING = _words("val valid validation dev 検証 検証用")
SPLIT = _words("split partition")
FILLERS = _words("is in has for set data sample flag")
ROW_INDEX = _words("rowname rownames rowid row index idx")
SAMPLE = _words("sample 試料 サンプル")
IDENTIFIER = _words("id identifier uuid rowname rownames rowid sampleid 番号 連番 通番 コード")
COUNTER = _words("no nr num number # № code index idx serial seq")
ALWAYS_IDENTIFIER = _words("index idx serial # subject participant patient 被験者")
SUBJECT = _words(
    """name names row sample subject case patient student participant specimen record obs observation item individual
    氏名 名前 名称 試料 個体 被験者 サンプル"""
)
INDIVIDUAL = _words(
    """specimen subject subj patient participant donor volunteer proband speaker writer individual
    被験者 患者 個体 検体 参加者 話者 標本"""
)
SPECIMEN = _words(
    """id sample case name person animal mouse rat bird fish cow plant tree leaf child student user customer respondent
    probe 試料 サンプル 氏名 名前"""
)
DATE = _words("date datetime timestamp datum fecha 日付 日時 年月日 年月 測定日 調査日 採取日 タイムスタンプ")
YEAR = _words("year jahr 年 年度 西暦")
ANY_LABEL = LABEL | LIKELY_LABEL
ANY_SPECIMEN = INDIVIDUAL | SPECIMEN | SUBJECT
SUMMARY = _words(
    """total totals sum subtotal mean average avg median sd std stdev min max count summe mittelwert gesamt
    stddev standarddeviation variance minimum maximum
    合計 計 総計 小計 平均 平均値 平均点 中央値 標準偏差 分散 最大 最小 最大値 最小値 最高点 最低点"""
)

_NUMBERING = re.compile("(?:id|identifier|no|nr|num|number|code|name|#|番号|コード|名)$")
_UNNAMED = re.compile(r"column [0-9]+")


def unnamed(position: int) -> str:
    return f"column {position + 1}"


def unquoted(text: str) -> str:
    """Weka and MATLAB put single quotes around text."""
    return text[1:-1] if text[:1] == "'" == text[-1:] and text.count("'") == 2 else text


def is_unnamed(name: str) -> bool:
    return bool(_UNNAMED.fullmatch(name))


@lru_cache(maxsize=2 * MAX_FEATURES)  # each name is asked about some twenty times
def tokens(name: str) -> tuple[str, ...]:
    """Lower-case words, without a remark in brackets: "sampleID (new)" gives sample, id."""
    text = re.sub(r"(?<=.)[(\[].*", "", unicodedata.normalize("NFKC", name))
    return tuple(re.findall(r"[a-zà-ÿ]+|[^\W\d_a-zà-ÿ]+|#", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower()))


def is_one_of(name: str, words: frozenset[str]) -> bool:
    return "".join(tokens(name)) in words


def ends_in(name: str, words: frozenset[str]) -> bool:
    """Whether a name's last word is one of these. In Japanese it has no space before it."""
    last = "".join(tokens(name)[-1:])
    if last.isascii():
        return is_one_of(name, words) or last in words
    return last in words or any(last.endswith(word) for word in words if len(word) > 1 and not word.isascii())


def has_word(name: str, words: frozenset[str]) -> bool:
    return not words.isdisjoint(tokens(name))


def suggests_classes(name: str) -> bool:
    return ends_in(name, ANY_LABEL) or is_named_as(name, ANY_LABEL)


def is_named_as(name: str, things: frozenset[str]) -> bool:
    """Whether a name stands for one of these things, as "Patient No.", "patientid" and "患者番号" do for a patient."""
    return is_one_of(name, things) or _without_numbering(name) in things


@lru_cache(maxsize=2 * MAX_FEATURES)
def _without_numbering(name: str) -> str:
    return _NUMBERING.sub("", "".join(tokens(name)))


def find_name(wanted: str, names: Sequence[str], by_number: bool = False) -> str | None:
    """The exact name; else the only one that differs in case, width, spaces or dots; else the one at that place."""
    wanted = str(wanted)
    if wanted in names:
        return wanted
    key = loosely(wanted)
    close = [name for name in names if loosely(name) == key]
    if len(close) == 1:
        return close[0]
    if by_number and re.fullmatch("[0-9]{1,9}", wanted) and 1 <= int(wanted) <= len(names):
        return names[int(wanted) - 1]
    return None


def loosely(name: str) -> str:
    """A name without the case, widths, spaces and dots in which two spellings of it may differ."""
    return re.sub(r"[\s_]|\.(?![0-9])", "", unicodedata.normalize("NFKC", name).casefold())
