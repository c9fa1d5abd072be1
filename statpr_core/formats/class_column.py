"""Ranks the columns that could hold the classes. Each kind of evidence gives points, and the points are added.

How well the features predict a column is no evidence: choosing the label by that would flatter the model.
"""

from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

import numpy as np

from statpr_core.base.limits import MAX_CLASSES
from statpr_core.formats import names
from statpr_core.formats.profiles import Profile
from statpr_core.formats.split_flag import is_split_flag

CLOSE = 1.5  # a column within so many points of the best is named as another candidate
MOST_CODES = 30  # the values of a column of numbers that nothing else speaks for
CLASS_NAME, LIKELY_NAME = 6.0, 3.0

_SPECIMENS = names.INDIVIDUAL | names.SPECIMEN - {"name"}  # the classes of iris have been called "Name"


class Candidate(NamedTuple):
    name: str
    points: float


def rank_class_columns(profiles: Sequence[Profile], table_name: str = "") -> list[Candidate]:
    """The columns that could be the label, best first. The profiles are in file order, without IDs and dates."""
    if declared := [profile for profile in profiles if profile.declared.role == "label"]:
        return [Candidate(declared[0].name, np.inf)]
    profiles = [p for p in profiles if p.declared.role != "unused" and not names.ends_in(p.name, names.NEVER_LABEL)]
    flags = {p.name for p in profiles if p.distinct <= 3 and is_split_flag(p.column)}
    # A column called just "test" may also be the result of one.
    doubtful = [p for p in profiles if p.name in flags and names.is_one_of(p.name, names.TESTING) and p.distinct == 2]
    profiles = [p for p in profiles if p.name not in flags]
    categories = sum(p.is_categorical and p.distinct > 1 and _repeats(p) for p in profiles)
    file_words = set(names.tokens(PurePath(table_name).stem))
    candidates = []
    for at, profile in enumerate(profiles):
        if not (profile.is_whole or names.ends_in(profile.name, names.LABEL) or profile.is_categorical):
            continue
        place = _place_points(at, profiles)
        name = max(_name_points(profile.name, place), _file_points(profile, file_words), key=abs)
        values = _value_points(profile, name, place, is_alone=categories == 1)
        if values is not None:
            declared_points = 5.5 * (profile.declared.role == "likely-label")
            candidates.append(Candidate(profile.name, name + place + values + declared_points))
    candidates += [Candidate(profile.name, 2.0) for profile in doubtful]
    return sorted(candidates, key=lambda candidate: candidate.points)[::-1]  # of equals, the later is first


def close_rivals(ranked: Sequence[Candidate]) -> list[str]:
    return [other.name for other in ranked[1:] if other.points >= ranked[0].points - CLOSE]


def _name_points(name: str, place: float) -> float:
    """Points for a name: most for "class", fewer for "species", few for "marital status", and negative for "sex"."""
    words = names.tokens(name)
    if names.is_one_of(name, names.LABEL):
        return 9 if words == ("class",) else 8
    if names.is_named_as(name, names.ANY_LABEL):
        return 5 if names.is_one_of(name, names.LIKELY_LABEL) else 4
    if names.has_word(name, names.COVARIATE) or names.is_named_as(name, _SPECIMENS):
        return -1.5
    if names.ends_in(name, names.LABEL):
        return CLASS_NAME
    if names.ends_in(name, names.LIKELY_LABEL):
        # What stands before "type" or "status" says what the column is about.
        return 0.7 if names.ends_in(name, names.GENERIC) and not names.has_word(name, names.OUTCOME) else 4
    if name in ("y", "Y") and place:
        return LIKELY_NAME
    # Beside other words it may be part of a history, as "heart disease" is in a study of something else.
    return (LIKELY_NAME if len(words) == 1 else 1.8) if names.has_word(name, names.OUTCOME) else 0


def _file_points(profile: Profile, file_words: set[str]) -> float:
    """Points for being named in the file's name, as a file is often named after what is to be predicted."""
    words = set(names.tokens(profile.name)) - names.FILLERS
    is_in_name = words <= file_words and len("".join(words)) > 3 and not names.is_unnamed(profile.name)
    return LIKELY_NAME if is_in_name and (profile.is_categorical or profile.distinct == 2) else 0


def _place_points(at: int, profiles: Sequence[Profile]) -> float:
    """Points for standing last, or else first.

    They are few for a column that is like its neighbours, as ratings are.
    """
    is_last, own = at == len(profiles) - 1, profiles[at]
    if at and not is_last:
        return 0.0
    if own.is_text:
        return 2.0 if is_last else 1.2
    inner = [profile for profile in profiles[1:-1] if not profile.is_text]
    scale = set(own.values.tolist())
    # Two yes/no columns are often neighbours by chance.
    count = 5 if is_last and own.distinct == 2 else 2
    neighbours = inner[-count:] if is_last else inner[:count]
    is_in_series = len(neighbours) == count and all(set(other.values.tolist()) == scale for other in neighbours)
    if is_last:
        return 2.0 if not is_in_series else 1.2 if own.distinct == 2 else 0.5
    return 0.1 if is_in_series or any(other.distinct <= 3 for other in inner) else 1.2


def _repeats(profile: Profile) -> bool:
    return profile.distinct <= 0.7 * len(profile.values) or len(profile.values) <= 4


def _value_points(profile: Profile, name: float, place: float, *, is_alone: bool) -> float | None:
    """Points for a few values that repeat, more if they are words or sorted. None if these cannot be classes."""
    values, distinct = profile.values, profile.distinct
    if not _repeats(profile) and (profile.is_unique or name < LIKELY_NAME):
        return None
    if profile.is_categorical:
        if name < LIKELY_NAME and (distinct > MAX_CLASSES or not (profile.filled >= 0.5 or place)):
            return None
        points = 2.8 if is_alone else 2.3
    elif name >= CLASS_NAME:
        if not (profile.is_whole or 2 * distinct <= len(values)):
            return None
        points = 1.0
    elif not profile.is_whole or 2 * distinct > max(len(values), 4):
        return None
    elif not (name > LIKELY_NAME and distinct <= MAX_CLASSES):
        is_dense = distinct <= MOST_CODES and np.ptp(values) < 2 * distinct and len(values) >= 4 * distinct
        if distinct < 2 or not ((place and (distinct <= 5 or is_dense)) or (name > 0 and distinct <= 5)):
            return None
        points = 0.9 if distinct <= 5 else 0.0
        points -= name * (not place and distinct > 2)  # "deaths" or "defects" in the middle is a count
    else:
        points = 0.9 if distinct <= 5 else 0.0
    is_sorted = distinct > 1 and np.count_nonzero(np.diff(values)) == distinct - 1
    is_sparse = distinct > 10 and len(values) < 4 * distinct
    points += 0.6 * (distinct == 2) + 0.9 * is_sorted
    return points - 4 * (distinct == 1) - 2.5 * (profile.filled < 0.5) - 1.5 * is_sparse - 0.8 * (distinct > 12)
