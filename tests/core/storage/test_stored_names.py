"""Files name their records and fields, so a released name may never change or go."""

from dataclasses import fields, is_dataclass
from typing import get_args, get_type_hints

from statpr_core.labs.lab import Lab
from statpr_core.labs.sheet import AnswerSheet
from statpr_core.storage.codec import stored_name
from statpr_core.storage.project_file import Saved

RELEASED = {
    "AnswerSheet": "lab edition student place responses",
    "Attempt": "answer state",
    "Check": "kind conditions reading value tolerance choices right",
    "ClassSpec": "key name colour marker included prior count pose",
    "Condition": "reading relation value within",
    "Decision": "losses reject_below",
    "Generated": "name features family trials",
    "Lab": "key title summary minutes seeded steps",
    "Loaded": "table roles test fill_missing excluded as_loaded from_nothing",
    "ModelSettings": "name space ddof zca whiten_within parameters",
    "NumberColumn": "name values",
    "Pose": "origin target matrix left right",
    "Prediction": "question choices right panels",
    "Project": "data classes model validation decision priors shared_covariance seed view",
    "Reading": "measure of point",
    "Response": "prediction attempts revealed working",
    "Roles": "features label row_id",
    "Saved": "project drawn",
    "State": "classes features family trials model validation decision priors shared_covariance seed view",
    "Step": "key title start text prediction task check hint explanation panels locks solution",
    "Table": "name columns notes",
    "TextColumn": "name values levels",
    "Validation": "method folds held_out_share",
}


def stored_records(hint, found):
    if is_dataclass(hint) and hint not in found:
        found.append(hint)
        for each in get_type_hints(hint).values():
            stored_records(each, found)
    for each in get_args(hint):
        stored_records(each, found)
    return found


def test_every_released_record_keeps_its_name_and_fields():
    records = stored_records(Saved | Lab | AnswerSheet, [])
    today = {stored_name(record): {field.name for field in fields(record)} for record in records}
    assert len(today) == len(records)
    assert {name: set(names.split()) - today.get(name, set()) for name, names in RELEASED.items()} == {
        name: set() for name in RELEASED
    }
