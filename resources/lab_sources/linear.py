import math
from dataclasses import replace

import numpy as np

from resources.lab_sources.writing import (
    LAST_STEP,
    SENTENCE,
    choice,
    goal,
    lab,
    moved,
    predict,
    reach,
    step,
    viewing,
    worked_out,
)
from statpr_core.dataset.dataset import Dataset
from statpr_core.edits.component_edits import split_component, with_weight
from statpr_core.edits.options import with_options
from statpr_core.edits.shape_edits import with_mean
from statpr_core.state.project import Project
from statpr_core.storage.examples import gaussian_project

ROUND, AXES = np.eye(2), ["x1", "x2"]


def with_outpost(*place: float) -> Project:
    """A quarter of class B is a cluster of its own."""
    project = gaussian_project("An outpost", AXES, [("A", [0, 0], ROUND, 200), ("B", [3, 0], ROUND, 200)])
    project = with_weight(split_component(project, "2"), "2", 1, 0.25)
    for component, mean in enumerate([(3.5, 0), place]):
        project = with_mean(Dataset(project), 1, np.array(mean, float), component=component)
    return replace(project, model=replace(project.model, name="least-squares"))


FAR = with_outpost(20, 6)
LOGISTIC = with_options(FAR, model="logistic")
ROW = gaussian_project(
    "Three in a row", AXES, [(name, [4 * k, 4 * k], ROUND, 100) for k, name in enumerate("ABC")], "least-squares"
)
TOUCHING = gaussian_project("Overlap", AXES, [("A", [0, 0], ROUND, 30), ("B", [1.2, 0.6], ROUND, 30)], "perceptron")

LAB = lab(
    "linear",
    "Least squares, perceptron and logistic regression",
    20,
    """Three ways to draw a straight boundary, with no model of the classes' shapes. They differ in what they count as a
    mistake, and you will find the data on which that matters.""",
    step(
        "Too right",
        FAR,
        "regions metrics",
        text="""**Least squares** fits a linear function to the targets 0 for A and 1 for B, and decides B where it is
        above one half. A quarter of B lies in an outpost, far on B's own side.""",
        guess=predict(
            "If the outpost comes in, closer to A, what happens to the error?",
            "It rises.",
            "It stays the same.",
            "+ It falls.",
        ),
        task="Drag the centre of the outpost onto the rest of B. Why did it do harm out there?",
        free="means",
        check=choice(
            "Its points were misclassified, and the line moved to win them back.",
            "+ A good line gives it outputs far above 1, which count as errors.",
            "No straight line could separate the classes well while it was there.",
            when=(goal("excess-error", "below", 0.015),),
        ),
        solution=with_outpost(3.5, 0),
        hint="What does a steep linear function give, far out on B's side? What is the target there?",
        why="""An output of 4 for a target of 1 would cost 9, though the decision is right. To avoid that, the fit
        flattens and turns, and its boundary cuts through the classes. Squared error is not the error that we care
        about.""",
        claim=lambda before, after: after("true-error") < before("true-error") - 0.03,
    ),
    step(
        "Another loss",
        FAR,
        "regions metrics",
        text=r"""The outpost is far out again. **Logistic regression** turns the linear function $a$ into a posterior.
        Each row costs $-\ln$ of the posterior of its own class.

        $$P(B \mid x) = \frac{1}{1 + e^{-a}}$$""",
        task="Choose logistic regression under **Model** in the toolbar. Why does the outpost no longer matter?",
        free="model",
        check=choice(
            "It is recognized as a set of outliers, and left out of the fit.",
            "The boundary can now curve, and so it bends round the outpost.",
            "+ Its posteriors are almost 1, so it costs almost nothing.",
            when=(goal("model", "is", "logistic"),),
        ),
        solution=LOGISTIC,
        hint="Work out the cost of a row of B with $a = 10$.",
        why="""The boundary is still straight, but the rows near it now decide where it goes. A far row on the *wrong*
        side would still pull: its cost grows in step with $a$.""",
        claim=lambda before, after: after("excess-error") < 0.015 < before("excess-error"),
    ),
    step(
        "What a weight means",
        LOGISTIC,
        "regions",
        text=r"""In logistic regression, the linear function is the logarithm of the **odds**:

        $$\ln \frac{P(B \mid x)}{P(A \mid x)} = w_0 + w_1 x_1 + w_2 x_2$$""",
        task="""Suppose that $w_1 = 0.9$, and that a point has a posterior of 0.2 for B. What is that posterior after
        $x_1$ rises by 2? Give two decimals.""",
        check=worked_out(1 / (1 + 4 * math.exp(-1.8)), 0.008),
        hint="The odds start at 0.2 / 0.8. Adding to their logarithm multiplies them.",
        why=r"""The odds become $0.25 \times e^{1.8} = 1.51$, and $1.51 / 2.51 = 0.60$. Each unit of $x_1$ multiplies
        the odds by the same **odds ratio**, $e^{w_1}$. What it adds to the posterior depends on where you start.""",
    ),
    step(
        "The hidden class",
        ROW,
        "regions metrics",
        text="""With three classes, least squares fits one linear function to each: 1 for its own rows, and 0 for the
        others. The largest wins. Here two straight lines could separate the classes almost perfectly, yet much of B is
        lost.""",
        task="""Drag B, and keep the model, until over 95% of B is classified rightly (its *recall*), and over 95% of
        all the points too.""",
        free="means",
        check=reach(goal("recall", "above", 0.95, 1), goal("accuracy", "above", 0.95)),
        solution=moved(ROW, 1, 8, 0),
        hint="Along the line of the classes, the targets of B go 0, 1, 0. Which way could its function slope instead?",
        why="""The best straight fit to 0, 1, 0 is flat, at about one third, so A or C nearly always beats it. This is
        **masking**. Off the line, B has a direction of its own. Logistic regression and LDA need no such help.""",
        claim=lambda before, _: before("recall", 1) < 0.7,
    ),
    step(
        "One update",
        TOUCHING,
        "training",
        text=r"""The **perceptron** takes one row at a time. Let $z$ be 1 and then the row's standardized features,
        with $y = 1$ for B and $-1$ for A. If $w \cdot z$ does not have the sign of $y$:

        $$w \leftarrow w + y \, z$$

        Step through a few updates in **Training, step by step**.""",
        task=r"""Now on paper: $w = (0.5, {-1}, 2)$, and a row of B has $z = (1, 1.5, {-0.4})$. What is $w \cdot z$
        after the perceptron has dealt with this row?""",
        check=worked_out(1.61, 0.011),
        hint=r"Before, $w \cdot z = {-1.8}$, which is the wrong sign.",
        why=r"""The new $w$ is $(1.5, 0.5, 1.6)$, which gives 1.61. An update always moves the row's own score the right
        way, by $z \cdot z$. But it may spoil other rows, so the count of wrong rows goes up as well as down.""",
    ),
    step(
        "Make it stop",
        viewing(TOUCHING, training_step=LAST_STEP),
        "regions training",
        text="""The perceptron stops only after a whole pass with no mistake. Here the curve of **Rows wrong** has not
        yet reached 0.""",
        guess=predict(
            "Would it stop if we let it run for long enough?",
            "Yes, at the best line.",
            "+ No, never.",
            panels="regions training",
        ),
        task="Drag a class until the curve ends at 0. At which line has the perceptron stopped?",
        free="means",
        check=choice(
            "The line with the widest gap to both classes.",
            "+ The first line that it met with no row wrong.",
            "The line with the least error on new points.",
            when=(goal("training-objective", "is", 0),),
        ),
        solution=viewing(moved(TOUCHING, 1, 8, 4), training_step=LAST_STEP),
        hint="Pull the classes apart until a line fits between them. What could cause another update after that?",
        why="""If a separating line exists, the perceptron finds one in a finite number of updates, however close it
        passes to a row. If none does, it goes on for ever. So StatPR limits the passes, and predicts with the average
        of the weights.""",
        claim=lambda before, _: before("training-objective") > 0,
    ),
    step(
        "In your own words",
        FAR,
        "regions metrics",
        text="""A hospital wants each patient's *probability* of a disease. The classes overlap, and a few of the ill
        have extremely high readings, like the outpost here.""",
        free="model",
        task="""In a sentence or two: which of the three methods would you use, and what is wrong with each of the
        others?""",
        check=SENTENCE,
        why="""Logistic regression: it gives probabilities, and rows far on their own side hardly move it. Least squares
        is pulled by those rows, and its outputs can leave the range 0 to 1. The perceptron gives no probabilities, and
        never settles when classes overlap.""",
    ),
)
