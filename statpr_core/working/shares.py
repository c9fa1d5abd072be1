"""Naive Bayes' table of each level's share in each class, with its arithmetic."""

from dataclasses import dataclass

from statpr_core.base.messages import Problem, Translate, phrase
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.models.classifiers.forms import ShareTable
from statpr_core.working.notation import PLUS, Equation, Over, equal, number, words


def share_equation(table: ShareTable, level: int, k: int, name: str) -> Equation:
    """P(level | class), with the counts in."""
    category, size = table.category, table.counts[k].sum()
    top = [number(table.counts[k, level], ".0f"), PLUS, number(1, ".0f")]
    bottom = [number(size, ".0f"), PLUS, number(table.divisors[k] - size, ".0f")]
    symbol = words(f"P({category.name}={category.levels[level]} | {name})")
    return equal(symbol, Over(top, bottom), number(table.shares[k, level], ".6g"))


@dataclass(frozen=True, eq=False)
class Shares:
    """A line for each level of each category that some row has."""

    classes: tuple[str, ...]
    lines: list[tuple[ShareTable, int]]

    @staticmethod
    def of(results: Results) -> "Shares":
        """The shares among the training rows, whichever model is on show."""
        sample = results.sample
        tables = [ShareTable.of(sample, category) for category in sample.categories]
        lines = [(t, at) for t in tables for at in range(len(t.category.levels)) if at not in t.category.absent]
        if not lines:
            raise Problem("no-categories", "No feature is a category. Tick one in the Data panel's list of columns.")
        return Shares(sample.classes, lines)

    def table(self, translate: Translate = str) -> ResultTable:
        """Each class's counts, and then each class's shares."""
        names = [f"{table.category.name}={table.category.levels[level]}" for table, level in self.lines]
        columns = [*(f"n({name})" for name in self.classes), *(f"P(x | {name})" for name in self.classes)]
        cells = [[*map(int, table.counts[:, level]), *table.shares[:, level].tolist()] for table, level in self.lines]
        caption = phrase("Naive Bayes adds 1 to each level's count n in a class, so that no share is 0.")
        return ResultTable(translate(phrase("Shares of levels")), names, columns, cells, "", translate(caption), ".6g")

    def equations(self, line: int) -> list[Equation]:
        table, level = self.lines[line]
        return [share_equation(table, level, k, name) for k, name in enumerate(self.classes)]
