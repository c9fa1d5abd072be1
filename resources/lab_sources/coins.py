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
    shaped,
    step,
    worked_out,
)
from statpr_core.edits.options import with_options
from statpr_core.edits.unit_edits import with_unit
from statpr_core.storage.examples import example

COINS = example("coins")
KNN = with_options(COINS, model="knn", k=5, space="raw")
LDA = with_options(COINS, model="lda")
KNN_KG, LDA_KG = (with_unit(each, "Weight (g)", 0.001, name="Weight (kg)") for each in (KNN, LDA))
IN_KG = (goal("mean", "near", 0.0043, 0, 0, within=0.0001),)

LAB = lab(
    "coins",
    "Coins: mean, covariance and units",
    15,
    """A vending machine weighs each coin and measures its diameter. You will describe each kind of coin by a mean
    and a covariance, and find out why the choice between grams and kilograms can ruin a classifier.""",
    step(
        "A class is a cloud",
        COINS,
        "classes regions",
        text=r"""Each point is one coin, described by two **features**: weight and diameter. Wear makes coins of one
        kind differ, so each **class** is a cloud. Its centre is the **mean** $\mu$.

        The background colour shows what the machine would decide at each place.""",
        task="""Click each class in the **Classes** panel, and compare their means. If the scale broke, and left only
        the diameter, which two would the machine confuse most?""",
        check=choice("Copper and Silver", "+ Copper and Brass", "Brass and Silver"),
        hint="Imagine every point pushed sideways onto the diameter axis. Which clouds land on each other?",
        why="""Silver and Brass weigh the same on average, and only the diameter tells them apart. Copper and Brass
        have nearly the same diameter, and only the weight tells them apart. The machine needs both features.""",
    ),
    step(
        "Move a mean",
        COINS,
        "classes regions metrics",
        text=r"""The **covariance** matrix $\Sigma$, under the mean in the **Classes** panel, describes a cloud's size
        and shape. The ellipse round each class draws it.""",
        guess=predict(
            "Suppose that every Brass coin loses 0.8 g. What happens to the covariance of Brass?",
            "It shrinks.",
            "+ It stays the same.",
            "It grows.",
        ),
        task="""On the plot, drag the large marker at the centre of **Brass** to the left, until its mean weight is
        below 4.6 g. Watch the covariance, and the accuracy in **Metrics**.""",
        free="means",
        check=reach(goal("mean", "below", 4.6, 1, 0)),
        solution=moved(COINS, 1, 4.5, 2.2),
        hint="You can also click **Brass** in the **Classes** panel, double-click its mean weight and type 4.5.",
        why="""Covariance is measured from the mean, so moving every coin alike leaves it alone. Accuracy falls, because
        what counts is the distance between the means compared with the spread.""",
        claim=lambda before, after: after("accuracy") < before("accuracy"),
    ),
    step(
        "Read a covariance",
        COINS,
        "classes regions",
        text=r"""The diagonal of $\Sigma$ holds the variances. The other entry, $\Sigma_{12}$, is positive when heavy
        coins tend to be wide. Its unit, g × cm, is hard to judge, so we divide the unit out to get the
        **correlation**:

        $$\rho = \frac{\Sigma_{12}}{\sqrt{\Sigma_{11} \Sigma_{22}}}$$""",
        task="From the covariance of **Copper** in the **Classes** panel, work out its correlation, to two decimals.",
        check=number("correlation", 0, 0, 1, within=0.015),
        hint=r"The square roots of the two variances are 0.3 and 0.065. Divide $\Sigma_{12}$ by their product.",
        why=r"""$\rho = 0.70$. A correlation lies between −1 and 1 in any units. The nearer it is to either end, the
        thinner the tilted ellipse.""",
    ),
    step(
        "Tilt an ellipse",
        COINS,
        "classes regions",
        text="The small knobs on an ellipse stretch and turn it. The numbers in the **Classes** panel follow.",
        task="Reshape **Silver** so that its heavier coins are clearly *narrower*: a correlation below −0.5.",
        free="covariances",
        check=reach(goal("correlation", "below", -0.5, 2, 0, 1)),
        solution=shaped(COINS, 2, covariance(0.26, 0.075, -0.7)),
        hint="Drag a knob at the end of the Silver ellipse until the ellipse is long and slopes down to the right.",
        why=r"""A negative $\Sigma_{12}$ tilts the ellipse downwards. The boundaries bent too: this model, quadratic
        discriminant analysis, is built from nothing but each class's mean, covariance and share of the coins.""",
    ),
    step(
        "Ask the neighbours",
        KNN,
        "regions metrics",
        text=r"""Another classifier, **k nearest neighbours** (kNN), lets the five nearest known coins vote. Here
        "nearest" means plain distance, in the numbers as they were recorded:

        $$d^2 = (\Delta \text{weight})^2 + (\Delta \text{diameter})^2$$""",
        task="""Two coins differ by 0.3 g and by 0.06 cm, which is about one standard deviation in each feature. What
        share of their $d^2$ comes from the weight?""",
        check=worked_out(0.9615, 0.006),
        hint="Square each difference, and divide the weight's part by the sum. Give a share, such as 0.5 or 50%.",
        why="""0.09 / 0.0936 = 96%. The two differences are equally unusual, yet the weight all but decides, because the
        distance adds grams to centimetres. Remember the **Held-out accuracy** in **Metrics**, for which each coin is
        classified by a model that has not seen it.""",
    ),
    step(
        "Grams to kilograms",
        KNN,
        "regions metrics",
        text="A new scale reports kilograms. The coins are the same, and no information is lost.",
        guess=predict(
            "What happens to the accuracy of kNN?", "It rises.", "It stays exactly the same.", "+ It falls sharply."
        ),
        task="""Choose **Edit ▸ Change Unit…**, and for the weight choose the **Conversion** g → kg. Look at the regions
        and at the accuracy. What went wrong?""",
        free="units",
        check=choice(
            "The weights lost their last digits to rounding.",
            "The weight now swamps the diameter in the distance.",
            "+ The weight now adds almost nothing to the distance.",
            when=IN_KG,
        ),
        solution=KNN_KG,
        hint="The **Feature** must be Weight (g), and the **Factor** 0.001. **Undo** takes back a wrong change.",
        why="""Differences in weight are now about 0.001, and add next to nothing to the distance. So kNN sees only the
        diameter: the regions are horizontal stripes, and Copper is confused with Brass.""",
        claim=lambda before, after: after("accuracy") < before("accuracy") - 0.15,
    ),
    step(
        "The same change under LDA",
        LDA,
        "regions metrics",
        text=r"""Back to grams. **Linear discriminant analysis** (LDA) measures the distance to each class mean in
        units of the classes' own spread. This is the Mahalanobis distance:

        $$d^2 = (x - \mu)^T \Sigma^{-1} (x - \mu)$$""",
        guess=predict(
            "What will kilograms do to the accuracy of LDA?",
            "+ Nothing at all.",
            "Lower it a little.",
            "Lower it as much as for kNN.",
        ),
        task=r"""Convert g → kg with **Edit ▸ Change Unit…** again, and watch the accuracy. By what factor was the
        weight's diagonal entry of $\Sigma^{-1}$ multiplied?""",
        free="units",
        check=worked_out(1_000_000, 0, when=IN_KG),
        solution=LDA_KG,
        hint="""No $d^2$ has changed. What happened to the square of a difference in weight? Type the digits with no
        commas.""",
        why=r"""A million. The weights shrank 1,000 times, and so their squares and their variance a million times.
        $\Sigma^{-1}$ cancels that exactly, and not one coin changed class.""",
        claim=lambda before, after: after("accuracy") == before("accuracy"),
    ),
    step(
        "Rescue the neighbours",
        KNN_KG,
        "model regions metrics",
        text="Here is kNN again, in kilograms. This time you may not change the unit.",
        task="Find a **Space**, in the **Model** panel, in which the held-out accuracy is above 85%.",
        free="space",
        check=reach(goal("accuracy", "above", 0.85)),
        solution=with_options(KNN_KG, space="standardized"),
        hint="You need a space in which each feature is divided by its own standard deviation.",
        why=r"""**Standardized** features, $z = (x - \mu) / \sigma$, have no unit, so each gets a fair say in the
        distance. **Whitened** works too. **Decorrelated** does not: it only rotates, which changes no distance.""",
    ),
    step(
        "In your own words",
        KNN_KG,
        "regions metrics",
        text="A colleague classifies customers by kNN, from age in years and income in yen, as they were recorded.",
        task="In a sentence or two: what will go wrong, and what should your colleague do?",
        check=SENTENCE,
        why="""Incomes differ by millions and ages by tens, so the distance will ignore age. Standardize the features
        first, or use a model such as LDA that allows for each feature's spread.""",
    ),
)
