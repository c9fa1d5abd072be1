from resources.lab_sources.writing import (
    SENTENCE,
    choice,
    covariance,
    goal,
    lab,
    predict,
    reach,
    step,
    viewing,
    worked_out,
)
from statpr_core.edits.options import with_options
from statpr_core.storage.examples import gaussian_project

LINE = gaussian_project("Narrow and broad", ["x"], [("A", [0], [[1]], 100), ("B", [1], [[9]], 100)])
COARSE, FINE = (with_options(LINE, model="histogram", bins=bins) for bins in (3, 200))
PLANE = gaussian_project(
    "One inside the other", ["x1", "x2"], [("A", [0, 0], covariance(1, 1), 200), ("B", [1, 0], covariance(2, 2), 200)]
)
ONE, SOME, MOST = (with_options(PLANE, model="knn", k=k) for k in (1, 21, 330))
SPIKY = with_options(PLANE, model="parzen", bandwidth=0.02)

LAB = lab(
    "smoothing",
    "Histogram, kNN and Parzen: choosing the smoothing",
    20,
    """Three classifiers assume no shape for the classes, and just count nearby points. Each has one dial that says how
    near is near. You will turn it too far both ways, and learn how to set it honestly.""",
    step(
        "Count in bins",
        COARSE,
        "model regions metrics",
        text="""The **histogram** method cuts the axis into bins, and gives each bin to the class with most training
        points in it. Three bins are plainly too crude.

        These classes are made up, so **Metrics** can show the **True error**: the error on unlimited new points.""",
        guess=predict(
            "With 200 points and over 150 bins, how will the method do?",
            "Well on the training points and on new ones",
            "+ Well on the training points, badly on new ones",
            "Badly on both",
        ),
        task="""Raise **Bins** in the **Model** panel above 150. Why is the **Training accuracy** now so far above the
        **Held-out accuracy**?""",
        free="parameters",
        check=choice(
            "Narrow bins follow the true densities more closely.",
            "+ Many points are alone in a bin, and vote for themselves.",
            "The held-out points come from other distributions.",
            when=(goal("bins", "above", 150),),
        ),
        solution=FINE,
        hint="You can type 200 in the box beside the slider. How many of the 200 points does a bin then hold?",
        why="""A point that is classified by its own vote is always right. The held-out accuracy and the **True error**
        show how little that is worth. This is **overfitting**.""",
        claim=lambda _, after: after("optimism") > 0.08,
    ),
    step(
        "Between the extremes",
        FINE,
        "model regions metrics",
        text="""Wide bins blur real detail: **bias**. Narrow bins hold too few points, and follow chance: **variance**.
        The **Bayes error** is the least that any classifier can have.""",
        task="Find a number of **Bins**, under 40, for which the true error is within 9 points of the Bayes error.",
        free="parameters",
        check=reach(goal("excess-error", "below", 0.09), goal("bins", "below", 40)),
        solution=with_options(LINE, model="histogram", bins=14),
        hint="Try numbers from 8 to 20.",
        why="""The best number is a compromise, and grows with the amount of data. The error jumps about from one
        number to the next, because it also matters where the edges of the bins happen to fall.""",
    ),
    step(
        "Too many cells",
        with_options(PLANE, model="histogram", bins=10),
        "regions metrics",
        text="With two features, ten bins for each make 100 cells. Already many at the edge hold no point at all.",
        task="How many cells would ten bins for each feature make with six features?",
        check=worked_out(1_000_000, 0),
        hint="Each new feature cuts every cell into ten. Type the digits with no commas.",
        why="""A million cells, for 400 points: nearly every new point would land in an empty one. This is the **curse
        of dimensionality**. The next two methods at least centre their counting on the point to be classified.""",
    ),
    step(
        "The nearest neighbour",
        SOME,
        "model regions metrics",
        text="""**k nearest neighbours** grows a ball round the point until it holds $k$ training points, and lets them
        vote. Move the mouse over the plot to see the ball.""",
        guess=predict(
            "With $k = 1$, what will the accuracy on the training points be?",
            "About 50%",
            "About the same as on new points",
            "+ Exactly 100%",
        ),
        task="""Set **Neighbours k** to 1, and look at both accuracies. What would they be if the labels were first
        shuffled at random?""",
        free="parameters",
        check=choice(
            "About 50%, for both",
            "As they are now, for both",
            "+ Training 100%, and held out about 50%",
            when=(goal("k", "is", 1),),
        ),
        solution=ONE,
        hint="Which training point is nearest to a training point?",
        why="""Each training point is its own nearest neighbour, so 100% is certain, and means nothing. Every stray
        point has an island of its own, where new points are misjudged.""",
        claim=lambda _, after: after("training-accuracy") == 1,
    ),
    step(
        "Too many neighbours",
        SOME,
        "model regions metrics",
        text="If one neighbour is too few, perhaps more is always better. There are 400 points in all.",
        task="Type 330 for **Neighbours k**. Compared with $k = 21$, what happens?",
        free="parameters",
        check=choice(
            "Training accuracy falls, but held-out accuracy rises.",
            "+ Both accuracies fall.",
            "Both accuracies rise.",
            when=(goal("k", "above", 300),),
        ),
        solution=MOST,
        hint="**Undo** and **Redo** switch between the two values.",
        why="""The ball now covers most of the data, so the vote is nearly the same everywhere. This is
        **underfitting**. Unlike overfitting, it shows in the training accuracy too.""",
        claim=lambda before, after: all(after(each) < before(each) for each in ("accuracy", "training-accuracy")),
    ),
    step(
        "Parzen windows",
        SPIKY,
        "model regions metrics",
        text=r"""**Parzen windows** put a small Gaussian bump of width $h$ on each training point, and add up each
        class's bumps to estimate its density:

        $$\hat{p}(x) = \frac{1}{n} \sum_i K_h(x - x_i)$$""",
        task="Choose a **Bandwidth h** for which the true error is within 4 points of the Bayes error.",
        free="parameters",
        check=reach(goal("excess-error", "below", 0.04)),
        solution=with_options(PLANE, model="parzen", bandwidth=0.35),
        hint="Widen the bumps until the islands are gone, but no further. Try 0.3.",
        why="""A tiny $h$ behaves like one nearest neighbour, and a huge one blurs the classes together. Bin width, $k$
        and $h$ are the same dial: the amount of **smoothing**.""",
    ),
    step(
        "Without the truth",
        viewing(SOME, compare_page="k"),
        "regions compare",
        text="""The **Compare** panel draws each error against $k$; click on the chart to try a value. With real data,
        the curve marked **True** would be missing.""",
        task="With real data, how should you choose $k$?",
        free="parameters",
        check=choice(
            "Where the training error is lowest",
            "Where the training and held-out errors are closest",
            "+ Where the held-out error is lowest",
        ),
        hint="Which of the other curves follows the true error?",
        why="""The held-out error follows the true error, with some noise, and needs only the data. Its valley is broad,
        so the exact $k$ matters little. **Automatic**, in the **Model** panel, also chooses by how well held-out points
        are predicted.""",
    ),
    step(
        "In your own words",
        viewing(SOME, compare_page="k"),
        "regions compare",
        text="Someone tries fifty values of $k$, and reports the lowest of the fifty held-out errors.",
        task="In a sentence or two: why is that figure likely to be too good, and what would be honest?",
        check=SENTENCE,
        why="""The lowest of many noisy estimates is partly luck, so the held-out points have helped to choose the
        model. Judge the chosen $k$ on points that had no part in the choice. **Automatic** does so, by choosing again
        inside each fold.""",
    ),
)
