import math
from dataclasses import replace

from resources.lab_sources.writing import (
    SENTENCE,
    choice,
    covariance,
    goal,
    lab,
    number,
    predict,
    reach,
    shaped,
    step,
    viewing,
    worked_out,
)
from statpr_core.state.project import Project
from statpr_core.storage.examples import gaussian_project

SHAPE = covariance(2, 2, 0.88)
CIGARS = gaussian_project(
    "Parallel cigars", ["x1", "x2"], [("A", [0, 0], SHAPE, 250), ("B", [2.4, 0], SHAPE, 250)], "lda"
)
SHARED = replace(CIGARS, shared_covariance=True)


def turned(degrees: float, project: Project = CIGARS) -> Project:
    return viewing(project, fisher_angle=round(math.radians(degrees), 6))


LAB = lab(
    "fisher",
    "Fisher's direction by hand, against PCA",
    15,
    """If you may keep only one number for each point, which should it be? You will search by hand for the direction
    that best separates two classes, and see why two obvious answers are wrong.""",
    step(
        "Project onto a line",
        turned(0),
        "fisher",
        text=r"""Choose a direction $w$, and replace each point $x$ by one number, $t = w^T x$: its shadow on the line
        along $w$. The **Fisher** panel shows the points with the arrow $w$, and the histograms of their shadows.""",
        task="""Drag the arrow to turn $w$. First find the *worst* direction, in which the two histograms lie on top of
        each other. The score $J$, explained in the next step, is then nearly 0.""",
        check=reach(goal("direction-share", "below", 0.02)),
        solution=turned(90),
        hint="The two centres differ only from left to right. Along which direction do they cast the same shadow?",
        why="""At right angles to the line between the means, the two means have the same shadow. A bad projection can
        hide a difference that is obvious in the plane.""",
    ),
    step(
        "The line between the means",
        turned(90),
        "fisher",
        text=r"""Fisher scored a direction by the gap between the projected means $m$, against the projected scatter
        $s^2$ within the classes:

        $$J(w) = \frac{(m_1 - m_2)^2}{s_1^2 + s_2^2}$$""",
        guess=predict(
            "The line between the means gives the largest gap. Does it give the largest $J$ here?",
            "Yes",
            "+ No",
            panels="raw",
        ),
        task="""Beside **Turn w to**, press **Means**. What share of the best possible score does this direction reach?
        Give two decimals.""",
        check=number("direction-share", within=0.011, when=(goal("direction-to-means", "below", 20),)),
        solution=turned(0),
        hint="Compare $J(w)$ with **Greatest J**, among the formulas at the right of the panel.",
        why="""The gap is as wide as it can be, but the histograms are wide too, and they overlap. The curve of $J$
        shows that some other direction is several times better.""",
        claim=lambda _, after: after("direction-share") < 0.35,
    ),
    step(
        "Find the best by hand",
        turned(0),
        "fisher",
        text="Give up some of the gap, if that makes the histograms much narrower.",
        task="""Without the buttons, turn $w$ until $J$ is over 90% of its greatest value. After a click on the plot,
        the arrow keys turn it finely.""",
        check=reach(goal("direction-share", "above", 0.9)),
        solution=turned(180 - math.degrees(math.atan(0.88))),
        hint="Look along the length of the two clouds: $w$ should point across them.",
        why=r"""You have found **Fisher's direction**, $w \propto S_W^{-1} (\mu_1 - \mu_2)$, where $S_W$ is the scatter
        within the classes. $S_W^{-1}$ turns $w$ away from the directions in which the classes are noisy.""",
    ),
    step(
        "The first principal axis",
        turned(0),
        "fisher",
        text="""PCA also picks a direction: the one along which all the points together vary most. It is often used to
        reduce data before classifying.""",
        guess=predict(
            "How well will the first principal axis separate these classes?",
            "About as well as Fisher's direction",
            "Between Fisher's direction and the line between the means",
            "+ Worse than both",
            panels="raw",
        ),
        task="Press **Principal Axis**, and look at the histograms. Why does PCA choose this direction?",
        check=choice(
            "It has too few points to find a better one.",
            "+ It never looks at the labels.",
            "The features were not standardized.",
            when=(goal("direction-to-principal", "below", 8),),
        ),
        solution=turned(39),
        hint="Would this axis move if you swapped the colours of some points?",
        why="""Most of the variance here lies along the clouds, and is common to both classes. The class difference
        lies in the direction of *least* variance, which PCA would discard first.""",
        claim=lambda before, after: after("direction-share") < before("direction-share"),
    ),
    step(
        "When the obvious answer is right",
        turned(0, SHARED),
        "classes regions fisher",
        text="""The two classes now share one covariance, so reshaping one reshapes both. Here $w$ lies along the line
        between the means.""",
        task="""Make the classes round: in **Classes**, type 0 as the covariance of x1 with x2. Where is the peak of $J$
        now?""",
        free="covariances",
        check=choice(
            "+ Near 0° or 180°, along the line between the means",
            "Near 90°, across that line",
            "Nowhere: the curve is flat",
            when=(goal("correlation", "near", 0, 0, 0, 1, within=0.1),),
        ),
        solution=shaped(turned(0, SHARED), 0, covariance(2, 2)),
        hint="Double-click 3.52 in the lower table, type 0 and press Enter.",
        why=r"""For round classes $S_W$ is a multiple of the identity, so $S_W^{-1}$ turns nothing. Fisher's method is
        the same as making the classes round first, and then joining the means.""",
        claim=lambda _, after: after("direction-share") > 0.85,
    ),
    step(
        "On paper",
        viewing(
            gaussian_project(
                "Flat ellipses",
                ["x1", "x2"],
                [("A", [2, 1], covariance(2, 1), 250), ("B", [0, 0], covariance(2, 1), 250)],
            ),
            fisher_angle=0.0,
        ),
        "fisher",
        text=r"""These classes have $\mu_1 - \mu_2 = (2, 1)$. Within each, the features are uncorrelated, with variances
        4 and 1. So $S_W$ is proportional to

        $$\begin{pmatrix} 4 & 0 \\ 0 & 1 \end{pmatrix}$$""",
        task=r"""Work out $w \propto S_W^{-1} (\mu_1 - \mu_2)$, and press **Fisher** to compare. What would the ratio
        $w_2 / w_1$ be if the second variance were 2.5, and not 1?""",
        check=worked_out(0.8, 0.02),
        hint="To invert a diagonal matrix, divide each component by its own variance.",
        why=r"""For these classes $w \propto (2/4, 1/1)$, a ratio of 2, which your sample estimates. The second feature
        has half the gap, yet gets twice the weight, because it is less noisy. With more noise, $w \propto (2/4,
        1/2.5)$, and the ratio falls to 0.8.""",
    ),
    step(
        "Does length matter?",
        turned(139),
        "fisher",
        text="We have turned $w$, but never stretched it.",
        task="What happens to $J$ if $w$ is made twice as long?",
        check=choice("It doubles.", "It becomes four times as large.", "+ It stays the same."),
        hint="Every shadow $t$ doubles. What does that do to the top of the fraction, and to the bottom?",
        why="""The squared gap and the scatter both grow four times. Only the direction counts, and its sign does not,
        which is why the curve needs only 180°. Programs scale $w$ differently, so compare ratios of its components.""",
    ),
    step(
        "In your own words",
        turned(39),
        "fisher",
        text="""A colleague keeps the principal components that hold 90% of the variance, and says that this keeps 90%
        of what matters for classifying.""",
        task="In a sentence or two: how would you answer?",
        check=SENTENCE,
        why="""Variance is not separation. PCA ignores the labels, so the classes may differ along a direction of small
        variance, as they do here. Use Fisher's direction, or check the held-out accuracy with and without PCA.""",
    ),
)
