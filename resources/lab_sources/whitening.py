from resources.lab_sources.writing import (
    SENTENCE,
    choice,
    covariance,
    goal,
    lab,
    moved,
    number,
    predict,
    reach,
    step,
    viewing,
)
from statpr_core.edits.options import with_options
from statpr_core.storage.examples import gaussian_project

SHAPE = covariance(6, 1.5, 0.85)
LEAVES = gaussian_project(
    "Leaves",
    ["Length", "Width"],
    [("Elm", [40, 10], SHAPE, 200), ("Beech", [46, 14.2], SHAPE, 200), ("Willow", [54, 10.6], SHAPE, 200)],
    "lda",
)
DETAILED = viewing(
    LEAVES, raw_details=True, standardized_details=True, decorrelated_details=True, whitened_details=True
)
NEAREST = with_options(LEAVES, model="nearest-mean", space="raw", whiten_within=True)

LAB = lab(
    "whitening",
    "Standardize, decorrelate, whiten",
    15,
    """Three transforms tidy a cloud of points, each more thoroughly than the last. You will see what each one does to
    the covariance, what whitening does not do, and why there is more than one way to whiten.""",
    step(
        "Standardize",
        DETAILED,
        "raw standardized",
        text=r"""These made-up leaves were measured in mm. **Standardizing** takes each feature by itself, subtracts
        its mean and divides by its standard deviation:

        $$z_j = (x_j - \mu_j) / \sigma_j$$

        Under each plot is the covariance of all the leaves together.""",
        guess=predict(
            "Length and width are correlated. What does standardizing do to their correlation?",
            "It becomes 0.",
            "It becomes 1.",
            "+ It stays as it was.",
            panels="raw",
        ),
        task="""Compare the two tables. The standardized covariance of Length with Width is the raw one, divided by
        what?""",
        check=choice(
            "The product of the two variances",
            "The sum of the two standard deviations",
            "+ The product of the two standard deviations",
        ),
        hint="Try each on the numbers under **Raw**. The diagonal holds the variances.",
        why="""Both variances are now 1, and the other entry is the correlation that the raw features had. Stretching
        each axis cannot remove a tilt.""",
    ),
    step(
        "Decorrelate",
        DETAILED,
        "raw decorrelated",
        text=r"""To remove the tilt, turn the cloud. The eigenvectors of $\Sigma$, the columns of $S$, point along the
        cloud's **principal axes**. Take them as new axes:

        $$y = S^T x$$

        The covariance becomes a diagonal matrix $\Lambda$ of eigenvalues.""",
        task="""Suppose that you keep only y1, and throw y2 away. From the table under **Decorrelated**, what share of
        the total variance do you keep?""",
        check=number("variance-share", 0, within=0.006),
        hint="The total is the sum of the diagonal. Give a share, such as 0.5 or 50%.",
        why="""No single direction keeps more than y1. The zeros off the diagonal say that y1 and y2 are uncorrelated.
        This rotation is principal component analysis (PCA).""",
    ),
    step(
        "What a rotation keeps",
        DETAILED,
        "raw decorrelated",
        text="Decorrelating changed every entry of the covariance, but something has survived.",
        task="Compare the two tables. Which of these is the same in both?",
        check=choice("The larger variance", "+ The sum of the two variances", "The sum of all four entries"),
        hint="Add up the diagonal of each table.",
        why="""The sum of the variances is the mean squared distance from the centre, and a rotation changes no
        distance. So decorrelating alone cannot help a classifier that works on plain distances.""",
    ),
    step(
        "Whiten",
        DETAILED,
        "raw whitened",
        text=r"""**Whitening** centres, rotates, and then divides each new axis by its standard deviation:

        $$u = \Lambda^{-1/2} S^T (x - \mu)$$

        The covariance of all the leaves together becomes the identity matrix.""",
        guess=predict(
            "After whitening, what shape is the ellipse of each single class?",
            "A circle",
            "+ Still a long ellipse",
            panels="raw",
        ),
        task="""Drag the class centres in the **Raw** plot, and watch the **Whitened** one. Make the blue class,
        Elm, nearly round there: its ellipse less than 1.3 times as long as it is wide.""",
        free="means",
        check=reach(goal("elongation", "below", 1.3, 0)),
        solution=moved(moved(DETAILED, 0, 46, 14.2), 2, 46, 14.2),
        hint="Whitening knows nothing of classes. When does the whole cloud have the shape of one class?",
        why="""The whole cloud's covariance has two parts: the spread within the classes, and the spread of their
        means. Whitening rounds the *sum*. A class comes out round only if the means coincide, or happen to be spread
        in the class's own shape.""",
        claim=lambda before, _: before("elongation", 0) > 1.5,
    ),
    step(
        "Another whitening",
        DETAILED,
        "raw whitened",
        text=r"""Each plot's title bar has a button with three sliders, **Axes and options**. That of the **Whitened**
        plot offers **ZCA**, which adds one more step:

        $$u = S \Lambda^{-1/2} S^T (x - \mu)$$""",
        task="Tick **ZCA: turn back to the features' axes**. What changes?",
        free="whitening",
        check=choice(
            "The covariance is no longer the identity.",
            "Each class becomes round.",
            "+ The cloud turns, and its covariance is still the identity.",
            when=(goal("whitening", "is", "zca"),),
        ),
        solution=with_options(DETAILED, zca=True),
        hint="The turn is small here. Tick and untick it a few times, watching the plot and then the table.",
        why="""A round cloud is still round after any rotation, so there are infinitely many whitenings. ZCA is the one
        that moves the points least, so its axes still resemble length and width.""",
    ),
    step(
        "Round every class",
        DETAILED,
        "raw whitened",
        text="""For classifying, the spread *within* the classes is the noise, and the spread of the means is the
        signal. It is the noise that we should like to be round.""",
        task="""This time the means are locked. Make the blue class nearly round with an option under the
        **Whitened** plot's **Axes and options**.""",
        free="whitening",
        check=reach(goal("elongation", "below", 1.3, 0)),
        solution=with_options(DETAILED, whiten_within=True),
        hint="Tick **Whiten within classes**.",
        why="""This whitens by the pooled within-class covariance. The whole cloud's covariance is no longer the
        identity. All three classes are round because they share one shape; if they did not, no single linear map
        could round them all.""",
    ),
    step(
        "Why it matters",
        NEAREST,
        "model regions metrics",
        text="""The **Nearest mean** classifier gives each leaf to the class whose centre is closest. It ignores the
        shape of the classes, and here it does badly. The whitening is now within classes.""",
        guess=predict(
            "How well will the nearest mean do in that whitened space?",
            "No better, since no information is added",
            "Better, but not as well as LDA",
            "+ Exactly as well as LDA",
        ),
        task="""In the **Model** panel, set **Space** to **Whitened**. Compare the accuracy with that of LDA, under
        **Model** in the toolbar. What explains it?""",
        free="space model",
        check=choice(
            "+ Plain distance in this space is the distance that LDA uses.",
            "Any rescaling of the features makes the two models agree.",
            "Whitening removes the points that lie between the classes.",
            when=(goal("space", "is", "whitened"),),
        ),
        solution=with_options(NEAREST, space="whitened"),
        hint="Try **Standardized** too. In which space is each class round?",
        why="""Plain distance after whitening within classes *is* the Mahalanobis distance. With equal priors, LDA is
        nothing more than this whitening followed by the nearest mean.""",
        claim=lambda before, after: after("accuracy") > before("accuracy") + 0.1,
    ),
    step(
        "In your own words",
        LEAVES,
        "raw standardized decorrelated whitened",
        text='A report says: "We whitened the data, so each class has the identity as its covariance."',
        task="In a sentence or two: what is wrong with this?",
        check=SENTENCE,
        why="""Whitening gives the identity covariance to all the data together, not to each class. Even whitening
        within classes does so only if the classes share one covariance.""",
    ),
)
