import numpy as np

from resources.lab_sources.writing import SENTENCE, choice, goal, lab, number, predict, reach, step, worked_out
from statpr_core.edits.options import with_options
from statpr_core.state.project import Project
from statpr_core.storage.examples import gaussian_project


def pair(name: str, mean: list[float], variances: tuple[float, float], rows: int, **options: object) -> Project:
    classes = [("A", [0, 0], variances[0] * np.eye(2), rows), ("B", mean, variances[1] * np.eye(2), rows)]
    return with_options(gaussian_project(name, ["x1", "x2"], classes, "svm"), space="raw", **options)


APART = pair("A clear gap", [6.5, 3.5], (0.8, 0.8), 20, kernel="linear", cost=1000)
OVERLAP = pair("Overlap", [2.6, 1.4], (1, 1), 50, kernel="linear", cost=100)
RING = pair("One inside the other", [0, 0], (0.4, 6), 60, kernel="linear")
SMOOTH = with_options(RING, kernel="rbf", gamma=0.3)
SPIKY = with_options(SMOOTH, gamma=100)

LAB = lab(
    "margins",
    "Margins and kernels",
    18,
    """Of all the lines that separate two classes, a support vector machine takes the one with the most room. You will
    see which rows hold it in place, let some rows in, and then bend it with a kernel.""",
    step(
        "The widest street",
        APART,
        "regions",
        text=r"""A linear **support vector machine** decides by the sign of $f(x) = w \cdot x + b$. The **margin** is
        the street between the lines $f = {-1}$ and $f = 1$. Here it is as wide as it can be with no row inside.""",
        task="Suppose that $w = (1.2, {-0.5})$. How wide is the street, from one side to the other? Give two decimals.",
        check=worked_out(2 / 1.3, 0.011),
        hint="A step of length 1 straight across the street changes $f$ by the length of $w$.",
        why="""The length of $w$ is 1.3, and $f$ must change by 2, so the width is $2 / 1.3 = 1.54$. To widen the street
        is to shorten $w$, and that is what training does.""",
        claim=lambda before, _: before("training-accuracy") == 1,
    ),
    step(
        "Who holds it up?",
        APART,
        "regions",
        text="""The boxed rows touch the sides of the street. They are the **support vectors**. There are 40 rows
        in all.""",
        guess=predict(
            "If we delete any other row, and train again, what does the boundary do?",
            "It moves a little towards that row's class.",
            "It moves a little away from that row's class.",
            "+ It stays exactly where it is.",
        ),
        task="""Leave-one-out deletes each row in turn, trains again, and tests that row. From the plot alone: at most
        what share of the 40 rows can it get wrong?""",
        check=number("support-share", within=0.003),
        hint="""If the boundary does not move, can the deleted row be misclassified? Count the rows for which it can
        move.""",
        why="""Delete a row that is no support vector, and the machine stays the same, and still gets it right. So the
        error is at most the number of support vectors over 40. In LDA, by contrast, every row moves a mean.""",
        claim=lambda before, _: 0 < before("support-share") <= 0.1,
    ),
    step(
        "A soft margin",
        OVERLAP,
        "model regions metrics",
        text=r"""These classes overlap, so some rows must be let in. Each pays for how far it is past its own side of
        the street, $\xi_i$. The machine minimizes

        $$\tfrac{1}{2} \, w \cdot w + C \sum_i \xi_i$$

        The cost $C$ starts at 100.""",
        guess=predict("Which makes the street wider?", "A larger C", "+ A smaller C"),
        task="""In **Model**, change **Cost C** until over half of the rows are support vectors, with the accuracy over
        80%.""",
        free="parameters",
        check=reach(goal("support-share", "above", 0.5), goal("accuracy", "above", 0.8)),
        solution=with_options(OVERLAP, cost=0.01),
        hint="Every row in the street is a support vector. Make it cheap to be there.",
        why="""A small $C$ buys a short $w$ and a wide street. The boundary then rests on many rows, so that no single
        one matters much. A large $C$ leaves it to the few rows where the classes meet.""",
    ),
    step(
        "No line will do",
        RING,
        "model regions metrics",
        text="""A lies inside B. The machine uses the rows only through their dot products. A **kernel** replaces each
        by the dot product of a longer list of features, such as squares and products, without ever listing them.""",
        task="""In **Model**, find a **Kernel** that brings the true error below 22%. How can the boundary now be
        curved?""",
        free="parameters",
        check=choice(
            "It is made of many short lines, each from a machine of its own.",
            "+ It is flat in the new features, which are curved functions of the old.",
            "The machine now fits a Gaussian to each class, just as QDA does.",
            when=(goal("true-error", "below", 0.22),),
        ),
        solution=with_options(RING, kernel="rbf"),
        hint="Take $x_1^2 + x_2^2$ as a third feature. What does a threshold on it look like in the plane?",
        why="""A circle is a flat cut through $x_1^2 + x_2^2$. The machine still finds the widest straight street, in a
        space that we never see. The plot shows where that street meets our own plane.""",
        claim=lambda before, _: before("true-error") > 0.28,
    ),
    step(
        "Learn it by heart",
        SMOOTH,
        "model regions metrics",
        text=r"""The Gaussian kernel puts a bump on each support vector. At a distance $d$ its height is

        $$e^{-\gamma d^2}$$

        The scale $\gamma$ starts at 0.3, and $C$ is 1. To see small bumps, point at A and turn the mouse wheel.""",
        guess=predict("Which lets the machine memorize its rows?", "+ A larger γ", "A smaller γ"),
        task="Make the machine overfit: its training accuracy must be over 12 points above its held-out accuracy.",
        free="parameters",
        check=reach(goal("optimism", "above", 0.12)),
        solution=SPIKY,
        hint="Change **Kernel scale γ** until each bump covers little but its own row.",
        why="""Most rows are now support vectors, each under a bump of its own. A held-out row often falls between the
        bumps, where the machine knows nothing. So choose $C$ and the kernel's scale by held-out error.""",
        claim=lambda before, after: after("support-share") > 0.85 and after("true-error") > before("true-error"),
    ),
    step(
        "A change of units",
        SMOOTH,
        "regions",
        text=r"""This machine works on the raw features, with $\gamma = 0.3$. Suppose that both are lengths in
        centimetres, and that a colleague has the same rows in millimetres.""",
        task=r"What $\gamma$ gives your colleague exactly the same classifier?",
        check=worked_out(0.003, 0.0001),
        hint=r"Every bump must keep its height, $e^{-\gamma d^2}$. What happens to $d^2$?",
        why=r"""Distances are 10 times as large, and their squares 100 times, so $\gamma = 0.003$. With 0.3, your
        colleague would overfit. No one $\gamma$ can make up for a new unit in only one feature, which is why features
        are usually standardized first.""",
    ),
    step(
        "In your own words",
        SPIKY,
        "regions",
        text="""A colleague's machine has a Gaussian kernel, and gets almost every training row right. "And nearly all
        the rows are support vectors, so it is very well supported.\"""",
        task="In a sentence or two: what do you suspect, and what would you try?",
        check=SENTENCE,
        why=r"""Overfitting: with narrow bumps, each row supports only itself. Look at the held-out accuracy, check the
        features' units, and try a smaller $\gamma$.""",
        claim=lambda before, _: before("training-accuracy") > 0.93 and before("support-share") > 0.8,
    ),
)
