"""The released editions that have been reworded since, so that their answer sheets get no remark.

An edition stays listed for as long as its lab gives every answer to it the same mark: the steps keep their titles and
checks, the marked ones keep their data, and nothing more is locked.
"""

from dataclasses import replace

from resources.lab_sources.writing import LabSource
from statpr_core.labs.files import succeeding

REWORDED_EDITIONS = {
    "bayes": ("45a577050e4d8c17",),
    "table": ("0b42568336ea1796", "f15a995f48dcbf65"),
    "linear": ("ecd644f31253ded8", "eed8fa99f0f725f3"),
    "mixtures": ("a3e6875c5734e003", "4015030be71008c8"),
    "digits": ("d14acb212d182f45",),
    "margins": ("3414121dbc9a0e41", "7417b41fe22af201"),
    "fooling": ("a348786d1679401e", "b83f17988ee2ceed"),
}


def succeeding_reworded(source: LabSource) -> LabSource:
    """A lab that is listed, made to stand for those editions too. Any other is left as it is."""
    lab = source.lab
    editions = REWORDED_EDITIONS.get(lab.key)
    return replace(source, lab=succeeding(lab, *lab.former_editions, *editions)) if editions else source
