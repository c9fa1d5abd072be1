"""Equations in pieces, so that the symbols can be typeset once while the numbers between them change."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from statpr_core.base.messages import Translate
from statpr_core.evaluation.result_table import cell_text
from statpr_core.working.copying import latex_escaped, latex_number


@dataclass(frozen=True)
class Symbol:
    """A piece that is typeset from its LaTeX, which never holds a number that changes or a user's words."""

    text: str
    latex: str


@dataclass(frozen=True)
class Plain:
    """A piece that is drawn as its text."""

    text: str
    latex: str = ""
    value: float | None = None  # of a number, with every digit


@dataclass(frozen=True)
class Over:
    """A fraction."""

    top: Sequence["Piece"]
    bottom: Sequence["Piece"]

    @property
    def text(self) -> str:
        return " / ".join(side[0].text if len(side) == 1 else f"({text_of(side)})" for side in (self.top, self.bottom))

    @property
    def latex(self) -> str:
        return rf"\frac{{{latex_of(self.top)}}}{{{latex_of(self.bottom)}}}"


Piece = Symbol | Plain | Over
EQUALS, PLUS, MINUS, TIMES = Plain("=", "="), Plain("+", "+"), Plain("−", "-"), Plain("×", r"\times")


def text_of(pieces: Sequence[Piece]) -> str:
    return " ".join(piece.text for piece in pieces)


def latex_of(pieces: Sequence[Piece]) -> str:
    return " ".join(piece.latex for piece in pieces)


@dataclass(frozen=True, eq=False)
class Equation:
    """One line of working, as a series of pieces."""

    pieces: Sequence[Piece]
    in_full: tuple[Callable[[], str], Callable[[], str]] | None = None  # text and LaTeX, where the pieces abridge

    def text(self) -> str:
        return self.in_full[0]() if self.in_full else text_of(self.pieces)

    def latex(self) -> str:
        return self.in_full[1]() if self.in_full else latex_of(self.pieces)


def equal(*sides: Piece | Sequence[Piece]) -> Equation:
    """An equation of the sides, with an equals sign between each and the next."""
    pieces = [piece for side in sides for piece in (EQUALS, *(side if isinstance(side, Sequence) else [side]))]
    return Equation(pieces[1:])


def words(text: str) -> Plain:
    return Plain(text, rf"\text{{{latex_escaped(text)}}}")


def number(value: float, form: str = ".4g", translate: Translate = str) -> Plain:
    text = cell_text(value, form, translate)
    if np.isnan(value):
        return words(text)
    return Plain(text.replace("-", "−"), latex_number(text), value)


def vector(values: Sequence[float], form: str = ".4g", most: int | None = None) -> Plain:
    """Numbers in brackets, with an ellipsis in place of any after the first `most`."""
    numbers = [number(value, form) for value in values[:most]]
    numbers += [Plain("…", r"\ldots")] * (len(numbers) < len(values))
    return Plain(f"({', '.join(n.text for n in numbers)})", f"({', '.join(n.latex for n in numbers)})")


def summed(values: Sequence[float]) -> list[Piece]:
    pieces: list[Piece] = [number(values[0])]
    for value in values[1:]:
        pieces += [MINUS if value < 0 else PLUS, number(abs(value))]
    return pieces
