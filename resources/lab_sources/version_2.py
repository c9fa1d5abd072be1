"""The editions of version 2 that have been reworded since, so that their answer sheets get no remark.

A lab stays listed for as long as its steps keep their titles, their data, what is free and their checks.
"""

from dataclasses import replace

from resources.lab_sources.writing import LabSource
from statpr_core.labs.files import succeeding

VERSION_2_EDITIONS = {
    "table": "0b42568336ea1796",
    "linear": "ecd644f31253ded8",
    "mixtures": "a3e6875c5734e003",
    "margins": "3414121dbc9a0e41",
    "fooling": "a348786d1679401e",
}


def succeeding_version_2(source: LabSource) -> LabSource:
    """A lab that is listed, made to stand for that edition. Any other is left as it is."""
    edition = VERSION_2_EDITIONS.get(source.lab.key)
    return source if edition is None else replace(source, lab=succeeding(source.lab, edition))
