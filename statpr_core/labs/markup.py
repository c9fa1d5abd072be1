"""A lab's text: paragraphs, "- " lists, **bold**, *italic*, $formulas$ and $$displayed formulas$$.

There is no way to write a link, an image or HTML, so nothing can be loaded from outside the file.
"""

import re
from dataclasses import dataclass

LONGEST_FORMULA = 400

_GREEK = "alpha beta gamma delta epsilon varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau phi"
_COMMANDS = re.compile(
    rf"(?i:{_GREEK.replace(' ', '|')}|varphi|chi|psi|omega)|frac|tfrac|sqrt|sum|prod|int|binom|left|right|begin|end"
    r"|ln|log|exp|min|max|arg|det|sin|cos|tan|lim|text|mathrm|mathbf|mathcal|mathbb|boldsymbol|operatorname"
    r"|hat|bar|tilde|vec|overline|top|prime|cdot|cdots|ldots|dots|times|div|pm|mid|propto|approx|sim|equiv|ne|neq"
    r"|le|leq|ge|geq|lt|gt|ll|gg|in|to|leftarrow|rightarrow|Rightarrow|infty|partial|nabla|circ|perp|quad|qquad"
)
_SPANS = re.compile(r"\\([$*])|\$\$([^$]+)\$\$|\$([^$]+)\$|\*\*([^*]+)\*\*|\*([^*\s][^*]*)\*")
_STYLES = ("plain", "displayed", "formula", "bold", "italic")


@dataclass(frozen=True)
class Span:
    """A run of text in one style, or a formula."""

    style: str
    text: str


@dataclass(frozen=True)
class Block:
    """A paragraph, a list item or a displayed formula."""

    spans: tuple[Span, ...]
    is_item: bool = False


def literal(text: str) -> str:
    """Escape plain text, such as a title, so that no part of it is taken for a style or a formula."""
    return re.sub(r"[$*]", r"\\\g<0>", text)


def parsed(text: str) -> list[Block]:
    parts = (" ".join(part.split()) for part in re.split(r"\n[ \t]*\n|\n(?=- )", text))
    return [Block(_spans(part.removeprefix("- ")), part.startswith("- ")) for part in parts if part]


def _spans(text: str) -> tuple[Span, ...]:
    spans, done = [], 0
    for found in _SPANS.finditer(text):
        group = found.lastindex or 1
        style, inside = _STYLES[group - 1], found[group]
        if style in ("formula", "displayed"):
            # The typesetter goes through XML, where these would begin a tag.
            safe = inside.replace("<", r"\lt ").replace(">", r"\gt ")
            style, inside = (style, safe) if is_safe_formula(safe) else ("plain", found[0])
        spans += [Span("plain", text[done : found.start()]), Span(style, inside)]
        done = found.end()
    return tuple(span for span in (*spans, Span("plain", text[done:])) if span.text)


def is_safe_formula(latex: str) -> bool:
    """Whether a formula only draws symbols: no command may define a macro, set a size or name an address."""
    commands = re.findall(r"\\([A-Za-z]+)", latex.replace("\\\\", " "))
    return (
        len(latex) <= LONGEST_FORMULA and all(map(_COMMANDS.fullmatch, commands)) and not re.search(r"&#?\w+;", latex)
    )
