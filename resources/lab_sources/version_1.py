"""What the labs asked in version 1, so that its answer sheets keep their answers and their marks.

A step can be given another task, if its old one is listed here and it keeps its title, its data and what is free.
After any other change to a step, take its lab out of `VERSION_1_EDITIONS`.
"""

from dataclasses import replace

from resources.lab_sources.writing import LabSource, goal, number, reach, worked_out
from statpr_core.labs.files import succeeding
from statpr_core.labs.lab import FormerTask

VERSION_1_EDITIONS = {
    "coins": "0035d41b813599b7",
    "whitening": "c633c25bbed5a126",
    "bayes": "3aa179793d53ecf5",
    "conics": "03427717dca578ef",
    "counts": "3578f6831cae936a",
    "smoothing": "fd7d625e18c04e68",
    "fisher": "e324a02002f339d8",
    "projection": "19564b180794a79d",
    "metrics": "d61bd58169c0328e",
    "overfitting": "4e510b1551152862",
}

IN_KG = (goal("mean", "near", 0.0043, 0, 0, within=0.0001),)
IS_LDA = (goal("model", "is", "lda"),)

# By the keys of the lab and the step.
FORMER_TASKS = {
    "coins": {
        "a-class-is-a-cloud": FormerTask(
            "Click **Silver** in the **Classes** panel. What is its mean diameter, in cm?",
            number("mean", 2, 1, within=0.005),
        ),
        "ask-the-neighbours": FormerTask(
            "**Metrics** gives the **Held out** accuracy: each coin is classified by a model that has not seen it. "
            "What is it?",
            number("accuracy", within=0.003),
        ),
        "grams-to-kilograms": FormerTask(
            "Choose **Edit ▸ Change Unit…**, and for the weight choose the **Conversion** g → kg. What is the "
            "**Held out** accuracy now?",
            number("accuracy", within=0.003, when=IN_KG),
        ),
        "the-same-change-under-lda": FormerTask(
            "Note the **Held out** accuracy. Convert g → kg with **Edit ▸ Change Unit…** again. What is the "
            "accuracy now?",
            number("accuracy", within=0.003, when=IN_KG),
        ),
    },
    "whitening": {
        "standardize": FormerTask(
            "In the **Standardized** panel, what is the covariance of Length with Width, to two decimals?",
            number("standardized-covariance", 0, 1, within=0.011),
        ),
        "decorrelate": FormerTask(
            "In the **Decorrelated** panel, what is the variance along the first principal axis, y1?",
            number("eigenvalue", 0, within=0.51),
        ),
        "why-it-matters": FormerTask(
            "In the **Model** panel, set **Space** to **Whitened**. What is the **Held out** accuracy? Compare it "
            "with LDA, under **Model** in the toolbar.",
            number("accuracy", within=0.003, when=(goal("space", "is", "whitened"),)),
        ),
    },
    "bayes": {
        "from-densities-to-a-posterior": FormerTask(
            "In the **Working** panel, double-click the number under **Raw x** and type 5. What is the **Fitted "
            "posterior** of Faulty, to two decimals?",
            number("posterior", 1, at=(5.0,), within=0.011),
        ),
        "the-boundary": FormerTask(
            "At what vibration is the **Fitted boundary**? Give two decimals.",
            number("threshold", within=0.015),
        ),
        "faults-are-rare": FormerTask(
            "In **Decisions**, the positive class is Faulty. Set **Prior of the positive class** to 0.1.",
            reach(goal("prior", "near", 0.1, 1, within=0.015)),
        ),
        "some-mistakes-cost-more": FormerTask(
            "In the table of **Losses**, double-click the cell in the row Faulty and the column Sound. Raise it "
            "until over 95% of faulty pumps are caught (their *recall*).",
            reach(goal("recall", "above", 0.95, 1)),
        ),
        "loss-against-prior": FormerTask(
            "What loss $L$ brings the true boundary back to 5.5, midway between the means? You can try it out.",
            worked_out(4, 0.05),
        ),
    },
    "conics": {
        "when-a-line-will-not-do": FormerTask(
            "Choose LDA under **Model** in the toolbar. What is its **True error**?",
            number("true-error", within=0.003, when=(goal("model", "is", "lda"),)),
        ),
    },
    "counts": {
        "which-coin-was-it": FormerTask(
            "In the **Working** panel, double-click the number under **Raw x** and type 4. What is the **Fitted "
            "posterior** of B, to two decimals?",
            number("posterior", 1, at=(4.0,), within=0.011),
        ),
        "the-multinomial": FormerTask(
            "In the **Classes** panel, what is the covariance of Red with Green for urn A?",
            number("covariance", 0, 0, 1, within=0.05),
        ),
        "the-poisson": FormerTask(
            "Raise the mean of A by Day to 16, by dragging or typing. What is the *standard deviation* of that count?",
            number("deviation", 0, 0, within=0.1, when=(goal("mean", "near", 16, 0, 0, within=0.5),)),
        ),
    },
    "smoothing": {
        "count-in-bins": FormerTask(
            "Raise **Bins** in the **Model** panel above 150. What is the accuracy on the **Training rows**?",
            number("training-accuracy", within=0.003, when=(goal("bins", "above", 150),)),
        ),
        "the-nearest-neighbour": FormerTask(
            "Set **Neighbours k** to 1. Look at the training accuracy. What is the **Held out** accuracy?",
            number("accuracy", within=0.003, when=(goal("k", "is", 1),)),
        ),
    },
    "fisher": {
        "the-line-between-the-means": FormerTask(
            "Beside **Turn w to**, press **Means**. What is $J$? Give all the decimals that are shown.",
            number("direction-j", within=6e-05, when=(goal("direction-to-means", "below", 20),)),
        ),
        "on-paper": FormerTask(
            r"Work out $w \propto S_W^{-1} (\mu_1 - \mu_2)$. What is the ratio $w_2 / w_1$?",
            worked_out(2, 0.05),
        ),
    },
    "projection": {
        "a-misleading-picture": FormerTask(
            "Read the caption under the plot. For what share of the points does the colour agree with the full model?",
            number("agreement", within=0.003, when=(goal("plane", "is", "features"),)),
        ),
        "the-best-pair": FormerTask(
            "In the list **Best pairs**, click a pair that keeps over 30% of $J$.",
            reach(goal("plane", "is", "features"), goal("plane-share", "above", 0.3)),
        ),
        "fisher-s-axes": FormerTask(
            "What **Share** of $J$ does the first axis, LD1, hold?",
            number("fisher-share", 0, within=0.006),
        ),
        "a-picture-of-nothing": FormerTask(
            "Choose **Fisher plane**, and look at the training accuracy. What is the **Held out** accuracy?",
            number("accuracy", within=0.003, when=(goal("plane", "is", "fisher"),)),
        ),
    },
    "metrics": {
        "an-impressive-figure": FormerTask(
            "From the matrix in **Metrics**: how many sick people were called Sick?",
            number("confusion", 1, 1, within=0),
        ),
        "doing-nothing": FormerTask(
            "What is its accuracy on these 4,000 people?",
            worked_out(0.97, 0.001),
        ),
        "kappa": FormerTask(
            "The **Working** panel works it out from the matrix. What is kappa, to two decimals?",
            number("kappa", within=0.011),
        ),
        "a-positive-result": FormerTask(
            "Work out the precision for Sick from the matrix, to three decimals.",
            number("precision", 1, within=0.003),
        ),
        "the-area-under-the-curve": FormerTask(
            "Note the AUC. Set **Prior of the positive class** to 0.5. What is the AUC now?",
            number("auc", 1, within=0.006, when=(goal("prior", "near", 0.5, 1, within=0.05),)),
        ),
    },
    "overfitting": {
        "three-errors": FormerTask(
            "With 500 points in each class, what is the **True error** of QDA?",
            number("true-error", within=0.003),
        ),
        "the-wrong-model": FormerTask(
            "Choose LDA under **Model** in the toolbar. What is its **True error**?",
            number("true-error", within=0.003, when=IS_LDA),
        ),
        "starve-it": FormerTask(
            "In **Classes**, double-click **n** and type 12, for both classes. Look at the training accuracy. What "
            "is the **True error**?",
            number("true-error", within=0.003, when=(goal("size", "is", 12, 0), goal("size", "is", 12, 1))),
        ),
        "the-wrong-model-again": FormerTask(
            "Choose LDA in the toolbar. What is its **True error**? **Edit ▸ Resample** draws new points, if you "
            "want to compare the two again.",
            number("true-error", within=0.003, when=IS_LDA),
        ),
    },
}


def succeeding_version_1(source: LabSource) -> LabSource:
    """A lab that version 1 had, made to stand for that edition. Any other is left as it is."""
    lab = source.lab
    if lab.key not in VERSION_1_EDITIONS:
        return source
    steps = tuple(replace(step, former=FORMER_TASKS[lab.key].get(step.key)) for step in lab.steps)
    return replace(source, lab=succeeding(replace(lab, steps=steps), VERSION_1_EDITIONS[lab.key]))
