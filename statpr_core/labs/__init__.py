"""Teaching labs: their format, checks, answer sheets and marks. docs/labs.md describes them."""

from statpr_core.labs.builtin import builtin_phrases

__all__ = ["builtin_phrases"]
