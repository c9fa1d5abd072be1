"""The headings under which the models are listed."""

from statpr_core.base.messages import phrase

GAUSSIAN = phrase("Gaussian classes")
LINEAR = phrase("Linear methods")
LOCAL = phrase("By nearby rows")
FLEXIBLE = phrase("Flexible boundaries")
COUNTS = phrase("For counts")
OTHER = phrase("Other models")
