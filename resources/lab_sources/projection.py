import numpy as np

from resources.lab_sources.writing import SENTENCE, choice, goal, lab, predict, reach, step, viewing, worked_out
from statpr_core.edits.options import with_options
from statpr_core.storage.examples import example, gaussian_project

WINE = with_options(example("wine"), model="lda")
PAIR = viewing(WINE, regions_plane="features")
PAIRS = viewing(PAIR, fisher_page="features")
FEATURES = 45
PURE_NOISE = gaussian_project(
    "Pure noise",
    [f"x{j + 1}" for j in range(FEATURES)],
    [(name, np.zeros(FEATURES), np.eye(FEATURES), 20) for name in "ABC"],
    "lda",
)
# The classical plane, which fools the eye.
NOISE = viewing(with_options(PURE_NOISE, shrinkage=0), regions_held_out=False)
NOISE_PAIR = viewing(NOISE, regions_plane="features")

LAB = lab(
    "projection",
    "Many classes and dimensions: trusting a projection",
    18,
    """Nobody can see thirteen dimensions, so we look at flat pictures of them. You will find a good picture of real
    data, measure how much it keeps, and then be fooled by a beautiful picture of pure noise.

    The wine data are by M. Forina and others, under CC BY 4.0.""",
    step(
        "A misleading picture",
        viewing(PAIR, regions_equal=False),
        "regions metrics",
        text="""Here are wines from three grape varieties, with 13 chemical measurements of each. LDA uses all 13, and
        gets nearly every wine right. The plot shows just two. Its colours are a **slice**: the decisions when the other
        eleven are held at their means.""",
        task="""The caption under the plot says that the colour disagrees with the model for many wines. Yet **Metrics**
        shows hardly an error. How can both be true?""",
        check=choice(
            "The model is overfitted, so its accuracy is too high.",
            "+ A wine's other features are not at their means.",
            "The wines on the wrong colour are not counted.",
        ),
        hint="The accuracy is held out, and counts every wine. What do the colours assume?",
        why="""Many wines sit on the wrong colour, yet are classified rightly, by the features that you cannot see.
        A picture of two features can make a good model look bad.""",
        claim=lambda before, _: before("agreement") < 0.8 and before("accuracy") > 0.95,
    ),
    step(
        "The best pair",
        PAIRS,
        "regions fisher",
        text=r"""Fisher's criterion $J$ measures the scatter between the class means, $S_B$, against the scatter
        within the classes, $S_W$. It can score any plane. The **Fisher** panel ranks all 78 pairs of features by their
        share of the $J$ of all 13.""",
        task="""In the list **Best pairs**, click a pair that keeps over 30% of $J$. Flavanoids and total phenols each
        separate the varieties quite well, yet their pair is not near the top. Why?""",
        check=choice(
            "Their numbers are small beside those of proline.",
            "+ One says much the same as the other.",
            "Together they separate worse than either alone.",
            when=(goal("plane", "is", "features"), goal("plane-share", "above", 0.3)),
        ),
        solution=viewing(PAIRS, regions_axes=[6, 12]),
        hint="""The list is at the right of the **Fisher** panel. The map beside it shows the correlations between the
        features.""",
        why="""A second feature helps by what it *adds*, and these two are strongly correlated. Even the best pair loses
        over half of the separation. The evidence is spread over many features, so we need axes that mix them.""",
    ),
    step(
        "The plane of most variance",
        viewing(PAIR, statistics_page="deviations"),
        "regions statistics",
        text="PCA mixes the features, to find the plane in which the wines vary most.",
        task="""Choose **PCA plane** in the plot's title bar. Two varieties still overlap. Look at the features' sizes
        in **Statistics**. What is PC1, in effect?""",
        check=choice(
            "An even blend of all 13 features",
            "The feature that best separates the varieties",
            "+ Proline, which has by far the largest numbers",
            when=(goal("plane", "is", "pca"),),
        ),
        solution=viewing(WINE, regions_plane="pca", statistics_page="deviations"),
        hint="PC1 spans over a thousand units. Scroll through the table: which feature could do that?",
        why="""Variance depends on units, so on raw data the feature with the largest numbers takes over. Standardizing
        would mend that, but PCA would still not know which wine is which.""",
    ),
    step(
        "Fisher's axes",
        viewing(WINE, fisher_page="axes"),
        "fisher",
        text=r"""Fisher's axes are the directions with the greatest $J$. They solve

        $$S_B w = \lambda S_W w$$

        and each eigenvalue $\lambda$ is the $J$ of its axis.""",
        guess=predict(
            r"With 3 classes and 13 features, how many axes have $\lambda > 0$?", "+ 2", "3", "12", "13", panels="raw"
        ),
        task=r"""Look at the table of eigenvalues. With 20 varieties, and the same 13 features, how many axes at most
        would have $\lambda > 0$?""",
        check=worked_out(13, 0),
        hint="Two means lie on a line, and three in a plane. How many dimensions can twenty span here?",
        why="""$K$ means span at most $K - 1$ dimensions, and never more than there are features: so 13, and not 19.
        Here two axes hold all of $J$. With four classes or more, a plane usually loses some, and the shares say how
        much.""",
    ),
    step(
        "A faithful picture",
        PAIR,
        "regions metrics",
        text="We began with a picture whose colours disagreed with the model for many of the wines.",
        task="Choose a plane in which the colour agrees with the full model for every wine.",
        check=reach(goal("agreement", "above", 0.999)),
        solution=viewing(WINE, regions_plane="fisher"),
        hint="The list in the plot's title bar has one plane that you have not tried.",
        why="""In the **Fisher plane** you see all that LDA uses. In the other eleven directions the three means
        coincide, so those directions add the same to the distance from each.""",
    ),
    step(
        "A picture of nothing",
        NOISE_PAIR,
        "regions metrics",
        text="""New data: 60 points with 45 features. All three classes are drawn from *the same* distribution, so there
        is nothing to find.""",
        guess=predict(
            "What will the Fisher plane show?", "One mixed cloud", "A slight separation", "+ Three clear clusters"
        ),
        task="Choose **Fisher plane**, and compare the two accuracies. Where do the clusters come from?",
        check=choice(
            "+ The plane was fitted to these very labels.",
            "45 tiny differences add up to a real one.",
            "Any plane in 45 dimensions shows clusters.",
            when=(goal("plane", "is", "fisher"),),
        ),
        solution=viewing(NOISE, regions_plane="fisher"),
        hint="A real difference would show in the held-out accuracy. Try the **PCA plane** too.",
        why="""Guessing would score about 33%. The plane was chosen *using the labels*, and among 45 dimensions some
        direction separates almost any labelling of 60 points. New points do not follow it: they would fall anywhere in
        the large ellipse, which is the same for all three classes. Tick **Draw rows held out** in the plot's options to
        see that. Outside this lab, StatPR does so by itself when the picture would mislead.""",
        claim=lambda _, after: after("training-accuracy") > 0.9 and after("accuracy") < 0.62,
    ),
    step(
        "How do I know?",
        viewing(WINE, fisher_page="evidence"),
        "fisher",
        text="""Back to the wine, whose picture looked much like that of the noise. This page of the **Fisher** panel
        tests it in several ways. One of them shuffles the labels many times, and finds Fisher's plane again each
        time.""",
        task="Which finding shows that the wine's clusters are real, and would *not* be found for noise?",
        check=choice(
            "The plane keeps 100% of $J$.",
            "The plane beats every random projection.",
            "+ The held-out accuracy is high, and shuffled labels give a far smaller $J$.",
        ),
        hint="Fisher's plane is the best plane by construction, whatever the labels mean.",
        why="""The first two hold for noise too: they show only that the plane is the best for this sample. Held-out
        points and shuffled labels test whether there was anything to find, because the plane is learnt afresh each
        time.""",
    ),
    step(
        "In your own words",
        NOISE,
        "regions metrics",
        text="A paper shows a Fisher plot of 40 patients and 500 genes, with three perfectly separate groups.",
        task="In a sentence or two: what would you ask the authors for?",
        check=SENTENCE,
        why="""With more features than patients, random labels would separate just as well. Ask for the held-out
        accuracy, with the projection and any choice of genes redone inside each fold, or for a test with shuffled
        labels.""",
    ),
)
