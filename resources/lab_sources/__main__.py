"""Write the built-in labs; or with a number, play them for so many student IDs and test what their texts claim."""

import sys

from resources.lab_sources import sources
from statpr_core.base.resource_paths import resource
from statpr_core.labs.builtin import LAB_SUFFIX
from statpr_core.labs.checks import faults
from statpr_core.labs.files import write_lab

if len(sys.argv) == 1:
    for name, source in sources().items():
        write_lab(resource("labs") / f"{name}{LAB_SUFFIX}", source.lab)
else:
    found = [
        f"{name}, student {student}: {fault}"
        for name, source in sources().items()
        if source.lab.key in (sys.argv[2:] or [source.lab.key])
        for student in ["", *map(str, range(1, int(sys.argv[1])))]
        for fault in (*faults(source.lab, student), *source.false_claims(student))
    ]
    sys.exit("\n".join(found) or None)
