from dataclasses import replace

import numpy as np

from resources.lab_sources.writing import (
    LAST_STEP,
    SENTENCE,
    choice,
    goal,
    lab,
    predict,
    reach,
    step,
    viewing,
    worked_out,
)
from statpr_core.dataset.dataset import Dataset
from statpr_core.edits.class_edits import with_count
from statpr_core.edits.options import with_options
from statpr_core.edits.shape_edits import with_mean
from statpr_core.state.project import Project
from statpr_core.storage.examples import example


def as_twins(project: Project) -> Project:
    """Both components of class A get the first one's shape, so that they make one Gaussian where they meet."""
    a, b = project.classes
    return replace(project, classes=(a.with_each_pose(lambda pose: replace(pose, matrix=a.poses[0].matrix)), b))


ISLANDS = with_count(with_count(example("islands"), "1", 150), "2", 150)
ONE, THREE = (with_options(ISLANDS, gaussians=count) for count in (1, 3))
TWINS = as_twins(ISLANDS)

LAB = lab(
    "mixtures",
    "Mixtures and EM",
    20,
    """Some classes come in several clumps, and nobody says which row is from which. You will fit a sum of Gaussians,
    do both steps of the EM algorithm by hand, and see how the number of Gaussians is chosen.""",
    step(
        "One bell is not enough",
        ONE,
        "model regions metrics",
        text=r"""A **mixture** describes a class by several Gaussian **components**, with weights that add up to 1:

        $$p(x) = \sum_j w_j \, p_j(x)$$

        The model starts with one for each class, which is QDA. The ellipses on the plot are the true ones, and not the
        model's.""",
        guess=predict("Would a million rows bring QDA close to the Bayes error here?", "Yes", "+ No"),
        task="""In **Model**, choose a small number of **Gaussians** that brings the true error close to the Bayes
        error. The number applies to each class.""",
        free="parameters",
        check=reach(goal("excess-error", "below", 0.025), goal("gaussians", "below", 6)),
        solution=THREE,
        hint="Count the islands of each class. Which has more?",
        why="""A has two islands and B has three. One Gaussian puts its peak in the sea between them, and more rows
        would not move it. Three are enough to give every island its own.""",
        claim=lambda before, _: before("excess-error") > 0.08,
    ),
    step(
        "The E step",
        THREE,
        "training",
        text=r"""We know each row's class, but not its component. **EM** starts from a guess. Its **E step** shares each
        row among the components, by Bayes' rule. The shares are **responsibilities**:

        $$r_j = \frac{w_j \, p_j(x)}{\sum_i w_i \, p_i(x)}$$

        Go forward one step in **Training, step by step** to see it.""",
        task="""Now on paper: two components have weights 0.7 and 0.3. At one row, their densities are 0.05 and 0.2.
        What is the responsibility of the second? Give two decimals.""",
        check=worked_out(0.06 / 0.095, 0.006),
        hint="The weights play the part of priors.",
        why="""$0.06 / (0.035 + 0.06) = 0.63$. The row is not handed to the winner, as it would be in k-means. It counts
        as 0.63 of a row for one component, and 0.37 for the other.""",
    ),
    step(
        "The M step",
        THREE,
        "training",
        text="""The **M step** fits each component again, as an ordinary Gaussian, but counts each row only by that
        component's responsibility for it. Go forward two steps to see the ellipses move.""",
        task="""On paper: three rows are at 1, 2 and 6, and a component's responsibilities for them are 0.9, 0.8 and
        0.1. What is its new mean? Give two decimals.""",
        check=worked_out(3.1 / 1.8, 0.011),
        hint="It is a weighted mean. How many rows does the component own in all?",
        why="""$(0.9 + 1.6 + 0.6) / 1.8 = 1.72$. It owns 1.8 of the 3 rows, so its new weight is 0.6. Once the
        components have moved, the responsibilities are out of date, and the E step comes round again.""",
    ),
    step(
        "Uphill all the way",
        THREE,
        "training",
        text="""The **Log-likelihood** adds up the logarithm of the fitted density at every row. The higher it is, the
        better the mixture explains the rows. Each class has its own EM, and one that has settled waits for the
        other.""",
        task="Play the training to its end, and watch the curve. What can you conclude when it levels off?",
        check=choice(
            "No other mixture of this size has a higher likelihood.",
            "The components have reached the true means and covariances.",
            "+ EM can gain little more from here, though another start might.",
            "The classifier has reached its fewest errors on these rows.",
        ),
        hint="If you only ever walk uphill, on which summit do you end?",
        why="""An E step and an M step together never lower the likelihood. So EM climbs to a **local maximum**, which
        depends on its start. It is usual to try several starts and keep the best. EM never looks at the
        misclassifications.""",
    ),
    step(
        "More is always better?",
        viewing(THREE, training_step=LAST_STEP),
        "model training",
        text="Three Gaussians for each class are enough for these islands, and the model starts with three.",
        guess=predict(
            "With 8 Gaussians for each class, where will the log-likelihood end?",
            "Lower, since the model is wrong.",
            "At the same height.",
            "+ Higher.",
        ),
        task="""Note where the curve ends, and then set **Gaussians** to 8. Why can the likelihood not tell us how many
        to use?""",
        free="parameters",
        check=choice(
            "It levels off exactly at the true number, so larger numbers all tie.",
            "+ A spare component can raise it by closing in on a few chance rows.",
            "EM fails to converge with so many, so its value means nothing.",
            when=(goal("gaussians", "is", 8),),
        ),
        solution=viewing(with_options(THREE, gaussians=8), training_step=LAST_STEP),
        hint="Compare the ends of the two curves. What is the density of a very narrow Gaussian at its centre?",
        why="""The likelihood is measured on the training rows, so it rewards overfitting. A component on a single row
        could even make it infinite, which is why the variances are given a floor.""",
        claim=lambda before, after: after("training-objective") > before("training-objective") + 10,
    ),
    step(
        "Pay for each Gaussian",
        TWINS,
        "regions metrics",
        text=r"""**BIC** charges for each of a mixture's $m$ free numbers. With $n$ rows and likelihood $L$, the least
        of these wins:

        $$-2 \ln L + m \ln n$$

        It now chooses for each class. The two islands of A have been given one shape.""",
        task="Drag an island, a little at a time, until BIC finds that one Gaussian is enough for A.",
        free="means",
        check=reach(goal("class-gaussians", "is", 1, 0)),
        solution=with_mean(Dataset(TWINS), 0, np.array([-1.8, -1.2]), component=1),
        hint="Bring one island of A towards the other, and let go. BIC chooses again on release.",
        why=r"""It happens before the centres meet. A second Gaussian has 6 more numbers, so with 150 rows it must add
        $3 \ln 150 \approx 15$ to $\ln L$. BIC counts the components that the rows give evidence for, which may be fewer
        than there are.""",
        claim=lambda before, _: before("class-gaussians", 0) == 2,
    ),
    step(
        "In your own words",
        ISLANDS,
        "regions",
        text="""A colleague fits mixtures to the blood tests of patients with one disease. BIC chooses three Gaussians,
        and your colleague announces that the disease has three subtypes.""",
        task="In a sentence or two: why might that be wrong?",
        check=SENTENCE,
        why="""A component is a piece of a density, and need not be a kind of patient. One skewed or curved clump also
        takes several Gaussians, and two close subtypes may get only one. Another start or another sample may give
        another answer.""",
    ),
)
