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
from statpr_core.edits.class_edits import with_count
from statpr_core.edits.options import with_options
from statpr_core.state.project import Project
from statpr_core.storage.examples import gaussian_project

FEATURES = 10


def diagonal(*variances: float) -> list[list[float]]:
    return [[variances[i % len(variances)] * (i == j) for j in range(FEATURES)] for i in range(FEATURES)]


def sized(project: Project, rows: int) -> Project:
    return with_count(with_count(project, "1", rows), "2", rows)


TEN = gaussian_project(
    "Ten features",
    [f"x{j + 1}" for j in range(FEATURES)],
    [("A", [0] * FEATURES, diagonal(1), 500), ("B", [0.8] * FEATURES, diagonal(2.25, 0.64), 500)],
)
PLENTY = with_options(TEN, shrinkage=0)  # automatic shrinkage would cure the overfitting that the lab is to show
SCARCE = sized(PLENTY, 12)
RDA = with_options(SCARCE, model="rda", pooling=0, shrinkage=0)
TWO = gaussian_project(
    "Two features", ["x1", "x2"], [("A", [0, 0], covariance(1, 1), 8), ("B", [2, 1], covariance(1.3, 0.9), 8)]
)
FLAT = viewing(with_options(TWO, shrinkage=0), regions_resamples=True)
IS_LDA = (goal("model", "is", "lda"),)

LAB = lab(
    "overfitting",
    "Overfitting: LDA against QDA as n shrinks",
    20,
    """The right model is not always the best one to use. You will starve two classifiers of data, and learn to tell
    three errors apart: on the training points, on held-out points, and in truth.""",
    step(
        "Three errors",
        PLENTY,
        "regions metrics",
        text="""Two Gaussian classes have ten features and *different* covariances, just as QDA assumes. **Metrics**
        gives the **Training accuracy**, on the model's own rows, and the **Held-out accuracy**, on rows kept out of the
        fitting. As the classes are made up, it also knows the **True error**, on unlimited new points.""",
        task="""There are 500 points in each class. Look at the errors at the foot of **Metrics**. With a million
        points, what would QDA's true error be?""",
        check=choice("Almost 0", "About half of what it is now", "+ Only a little lower than now"),
        hint="The classes overlap. Which figure says what a model that knew them exactly would do?",
        why="""With plenty of data, the three agree fairly well (an error is 100% minus an accuracy). The true error is
        also close to the **Bayes error**, the least that any classifier can have.""",
        claim=lambda before, _: before("excess-error") < 0.015,
    ),
    step(
        "The wrong model",
        PLENTY,
        "regions metrics",
        text="LDA assumes that the classes share one covariance. Here that is false.",
        guess=predict("With 500 points in each class, which has the lower true error?", "LDA", "+ QDA"),
        task="""Choose LDA under **Model** in the toolbar. Its **True error** is several points above the **Bayes
        error**. What would close most of that gap?""",
        free="model",
        check=choice(
            "A million points in each class",
            "+ Letting the boundary curve",
            "Whitening the features first",
            when=IS_LDA,
        ),
        solution=with_options(PLENTY, model="lda"),
        hint="Compare LDA's training and held-out accuracies. Does it look short of data?",
        why="""LDA's flat boundary cannot follow the curved true one, and more data would not help. Error that comes
        from a wrong assumption is **bias**.""",
        claim=lambda before, after: after("true-error") > before("true-error"),
    ),
    step(
        "Count the unknowns",
        PLENTY,
        "classes regions",
        text="""QDA pays for its freedom: it estimates a covariance for each class, where LDA estimates one from all the
        points. A covariance matrix is symmetric.""",
        task="How many different numbers are there in one covariance matrix of ten features?",
        check=worked_out(55, 0),
        hint="Count the diagonal, and the entries on one side of it.",
        why="""$d (d + 1) / 2 = 55$. So QDA needs 110 such numbers and LDA 55, besides the 20 in the means. The count
        grows with the *square* of the number of features.""",
    ),
    step(
        "Starve it",
        PLENTY,
        "classes regions metrics",
        text="Real samples are often expensive. Suppose that we can afford only 12 of each class.",
        guess=predict(
            "What happens to the accuracy of QDA on its training rows?",
            "It falls towards 50%.",
            "It stays about the same.",
            "+ It rises to 100%, or nearly.",
        ),
        task="""In **Classes**, double-click **n** and type 12, for both classes. Compare the training accuracy with the
        **True error**. What has happened?""",
        free="sizes",
        check=choice(
            "With fewer points, the true classes overlap less.",
            "+ Each covariance fits the accidents of its 12 points.",
            "QDA's assumption about the classes no longer holds.",
            when=(goal("size", "is", 12, 0), goal("size", "is", 12, 1)),
        ),
        solution=SCARCE,
        hint="Did the **Bayes error** change? Recall how many numbers each covariance needs.",
        why="""The model looks its best just when it is at its worst. Twelve points barely span ten dimensions, so each
        fitted class is a thin pancake that holds its own points and misses new ones. This is **overfitting**. This lab
        shrinks a covariance only in a fold where it could not be inverted. Elsewhere, StatPR guards against few rows by
        itself.""",
        claim=lambda before, after: (
            after("training-accuracy") > 0.95 and after("true-error") > 2 * before("true-error")
        ),
    ),
    step(
        "The wrong model again",
        SCARCE,
        "regions metrics",
        text="The classes are the same as before, so QDA's assumption is still true and LDA's still false.",
        guess=predict("With 12 points in each class, which usually has the lower true error?", "+ LDA", "QDA"),
        task="""Choose LDA in the toolbar, and compare the true errors. **Edit ▸ Resample** draws new points. What is in
        LDA's favour here?""",
        free="model seed",
        check=choice(
            "+ It estimates fewer numbers, from more points.",
            "It has less bias than QDA.",
            "It fits the training rows better than QDA.",
            when=IS_LDA,
        ),
        solution=with_options(SCARCE, model="lda"),
        hint="How many covariances does each model estimate, and from how many points each?",
        why="""LDA wins on most samples. It estimates half as many covariances from twice as many points, and that
        gains more than its bias loses. Notice too how far the held-out error, from only 24 points, can be from the
        truth.""",
    ),
    step(
        "See the variance",
        FLAT,
        "regions metrics",
        text="""Here are two features, so that we can see everything, and 8 points in each class. Each thin line is the
        boundary that another sample of the same size would have given.""",
        task="Look at the lines for QDA, then choose LDA in the toolbar. What do you see?",
        free="model seed",
        check=choice(
            "+ LDA's boundaries vary less from sample to sample.",
            "QDA's boundaries vary less from sample to sample.",
            "Every sample gives nearly the same boundary.",
            when=IS_LDA,
        ),
        solution=with_options(FLAT, model="lda"),
        hint="Look away from the centres of the classes, where the points are few.",
        why="""This scatter is the model's **variance**. More data shrinks it, and so does a simpler model. The error
        above the Bayes error comes from bias and variance together.""",
    ),
    step(
        "A dial between them",
        RDA,
        "model regions metrics",
        text="""Back to ten features and 12 points. **Regularized** discriminant analysis has two sliders. **Pooling**
        blends each class's covariance with the shared one. **Shrinkage** fades the correlations towards zero. With
        both at 0, it is QDA.""",
        task="With the sliders in the **Model** panel, and some shrinkage, bring the true error below 22%.",
        free="parameters",
        check=reach(goal("true-error", "below", 0.22), goal("shrinkage", "above", 0.0)),
        solution=with_options(RDA, pooling=0.6, shrinkage=1),
        hint="Try a pooling of 0.5, and then raise the shrinkage.",
        why="""A little bias buys a large cut in variance. Full shrinkage does well here because these features really
        are uncorrelated. With real data, set the sliders by the held-out error.""",
    ),
    step(
        "In your own words",
        SCARCE,
        "regions metrics",
        text="""A colleague has 15 samples in each class, and ten features. QDA gets 100% of them right and LDA
        only 93%, so your colleague means to use QDA.""",
        task="In a sentence or two: what is your advice?",
        check=SENTENCE,
        why="""Training accuracy favours the more flexible model, whatever the truth. Compare held-out errors, and
        remember that with 30 samples those are rough too. With so few, LDA or a regularized model is the safer
        choice.""",
    ),
)
