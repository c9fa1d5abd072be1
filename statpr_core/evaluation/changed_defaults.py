"""The notes that tell why a project has other figures than when it was saved, and what restores the old ones."""

from collections.abc import Iterator, Sequence

from statpr_core.base.messages import Note
from statpr_core.models.classifiers.registry import family_of
from statpr_core.state.project import Project
from statpr_core.state.settings import ModelSettings

_CODE = "changed-default"
OWN_MODEL_LOST = "own-model-lost"

# By the code of the note that shows today's default at work.
_AT_WORK = {
    "shrinkage": Note(
        _CODE,
        "Figures can differ from when this project was saved, as few rows now bring shrinkage. "
        "Shrinkage 0 (--shrinkage 0) restores them.",
    ),
    "groups": Note(
        _CODE,
        "Figures can differ from when this project was saved, as groups are now held out together. "
        "No Group (--group none) restores them.",
    ),
    "copies": Note(
        _CODE,
        "Figures can differ from when this project was saved, as copied rows are now held out together. "
        "No Group (--group none) restores them.",
    ),
}
_AT_WORK["replicates"] = _AT_WORK["groups"]
_WAS_FEATURE = Note(
    _CODE,
    "Figures can differ from when this project was saved, as its group column was then a feature. "
    "No Group, and that column among the features (--group none --features), restore them.",
)
_STANDS_IN = Note(
    _CODE,
    "This project was saved with a scikit-learn model, which a file cannot keep. LDA stands in for it.",
)
# By the name of the parameter that has a setting for version 1.
_OF_PARAMETER = {
    "ties": Note(
        _CODE,
        "Figures can differ from when this project was saved, as ties are now shared. "
        "Giving them to the first (--ties first) restores the figures.",
    ),
    "tuning": Note(
        _CODE,
        "Figures can differ from when this project was saved, as the automatic choice has changed. "
        "Choosing as in version 1 (--tuning version-1) restores them.",
    ),
}


def changed_default_notes(project: Project, notes: Sequence[Note]) -> Iterator[Note]:
    """For each of the project's changed defaults that is still in force, as its other notes and its settings show."""
    codes, family = {note.code for note in notes}, family_of(project.model)
    for name in project.changed_defaults:
        if name in _AT_WORK and name in codes:
            yield _AT_WORK[name]
        elif name == "group-was-feature" and "groups" in codes:
            yield _WAS_FEATURE
        elif name == OWN_MODEL_LOST and family is family_of(ModelSettings()):
            yield _STANDS_IN
        elif name in _OF_PARAMETER and (own := family.parameter(name)) and own.read(project.model) == own.default:
            yield _OF_PARAMETER[name]
