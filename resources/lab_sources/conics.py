from resources.lab_sources.writing import (
    SENTENCE,
    choice,
    covariance,
    goal,
    lab,
    moved,
    predict,
    reach,
    shaped,
    step,
    viewing,
)
from statpr_core.dataset.dataset import Dataset
from statpr_core.edits.options import with_options
from statpr_core.edits.shape_edits import with_shared_covariance
from statpr_core.labs.lab import Check
from statpr_core.storage.examples import gaussian_project

ROUND = covariance(1, 1)
LINE = viewing(
    gaussian_project("Two Gaussians", ["x1", "x2"], [("A", [0, 0], ROUND, 300), ("B", [2, 0], ROUND, 300)]),
    regions_truth=True,
    regions_marks=False,
    regions_equal=True,
)
TILTED = shaped(LINE, 1, covariance(1.6, 1.2, 0.7))
CIRCLE, ELLIPSE, HYPERBOLA, PARALLEL = (
    shaped(LINE, 1, covariance(a, b)) for a, b in ((2, 2), (3, 1.3), (2, 0.5), (2, 1))
)
CROSSING = moved(HYPERBOLA, 1, 0, 0)


def make(conic: str) -> Check:
    return reach(goal("true-conic", "is", conic))


LAB = lab(
    "conics",
    "The Gaussian discriminant: every conic",
    18,
    """The best boundary between two Gaussian classes is always a conic section. You will make each kind by dragging,
    and learn to tell from two ellipses which kind to expect.""",
    step(
        "A line",
        TILTED,
        "classes regions",
        text=r"""For Gaussian classes, the most probable class is the one with the smallest

        $$g = (x - \mu)^T \Sigma^{-1} (x - \mu) + \ln |\Sigma| - 2 \ln P$$

        The boundary is where $g_A = g_B$. The colours are fitted to the points. We shall follow the red **Bayes
        boundary**, which comes from the true $\mu$ and $\Sigma$.""",
        guess=predict(
            "When is the boundary a straight line?",
            "When the two means are equal",
            "+ When the two covariances are equal",
            "When the two priors are equal",
        ),
        task="Make the boundary a line. Look for a shortcut at the foot of the **Classes** panel.",
        free="means covariances",
        check=make("line"),
        solution=with_shared_covariance(Dataset(TILTED), True),
        hint="Tick **Share one covariance**.",
        why=r"""The squared terms of $g_A - g_B$ are $x^T (\Sigma_A^{-1} - \Sigma_B^{-1}) x$. With equal covariances
        they cancel, and what is left is linear. This is the assumption behind LDA.""",
    ),
    step(
        "A circle",
        LINE,
        "classes regions",
        text="""Both classes are now round and of one size. Drag the knobs on an ellipse to reshape it, or click a class
        in the **Classes** panel and type its covariance.""",
        task="Make the boundary a circle.",
        free="means covariances",
        check=make("circle"),
        solution=CIRCLE,
        hint="Keep B round, but make it larger: try 4 for both of its variances.",
        why="""The tighter class wins inside the circle. The broader class wins everywhere else, even on the far side of
        A, because its density falls off more slowly.""",
    ),
    step(
        "An ellipse",
        CIRCLE,
        "classes regions",
        text="""The rule is this: along each direction, ask which class is broader. Far out along that direction, the
        broader class wins.""",
        task="Make the boundary an ellipse that is not a circle.",
        free="covariances",
        check=make("ellipse"),
        solution=ELLIPSE,
        hint="B must stay broader than A in every direction, but not equally so. Try variances of 9 and 1.7 for B.",
        why=r"""While B is broader in every direction, it surrounds A, and the boundary is closed. Both eigenvalues of
        $\Sigma_A^{-1} - \Sigma_B^{-1}$ are positive.""",
    ),
    step(
        "Broader one way, narrower the other",
        CIRCLE,
        "classes regions",
        text="Now let B stay broader than A along x1, and become narrower than A along x2.",
        guess=predict(
            "What will the boundary be?", "A thinner ellipse", "A straight line", "+ An open curve in two pieces"
        ),
        task="Squash B until the boundary is a hyperbola.",
        free="covariances",
        check=make("hyperbola"),
        solution=HYPERBOLA,
        hint="Drag the top knob of B down, until B is flatter than A. Or type 0.25 as its variance in x2.",
        why="""B wins far to the left and right, and A wins far above and below, so neither can enclose the other. The
        two eigenvalues have opposite signs.""",
    ),
    step(
        "Parallel lines",
        HYPERBOLA,
        "classes regions",
        text="On the way from an ellipse to a hyperbola you passed a special case.",
        task="Change only the height of B, to make the boundary two parallel lines. Typing is easier than dragging.",
        free="covariances",
        check=make("parallel"),
        solution=PARALLEL,
        hint="Give B the same variance in x2 as A has. Its covariance should be 4, 0, 0, 1.",
        why="""The classes now have the same mean and variance in x2, so x2 says nothing and drops out. What is left is
        a quadratic in x1, and each of its two roots is a line.""",
    ),
    step(
        "A parabola",
        PARALLEL,
        "classes regions",
        text="The covariances are locked now, with equal variances in x2. So the equation has no term in $x_2^2$.",
        task="Move a mean to make the boundary a parabola.",
        free="means",
        check=make("parabola"),
        solution=moved(PARALLEL, 1, 0, 2),
        hint="Make x2 informative again: drag the centre of B up or down.",
        why="""Different means in x2 bring in a term that is linear in $x_2$. With the square of $x_1$, that gives
        $x_2 = a x_1^2 + b x_1 + c$.""",
    ),
    step(
        "Crossing lines",
        HYPERBOLA,
        "classes regions",
        text=r"""Here is the hyperbola again. The two ellipses have the same area, so $|\Sigma_A| = |\Sigma_B|$, and
        the priors are equal too.""",
        task="Move a mean until the two branches touch and become crossing lines.",
        free="means",
        check=make("crossing"),
        solution=CROSSING,
        hint="Put the centre of B on the centre of A.",
        why=r"""With both means at 0, the equation is $\frac{3}{4} x_1^2 - 3 x_2^2 = 0$, or $x_2 = \pm x_1 / 2$. Classes
        with the same mean can still be told apart, by their shapes.""",
    ),
    step(
        "When a line will not do",
        CROSSING,
        "regions metrics",
        text="""Quadratic discriminant analysis (QDA) fits a covariance to each class, and can draw any conic. LDA fits
        one for both. The **True error** in **Metrics** is the fitted model's error on unlimited new points.""",
        guess=predict(
            "QDA's true error here is about 30%. What will LDA's be?", "About 30%", "About 40%", "+ About 50%"
        ),
        task="Choose LDA under **Model** in the toolbar, and look at its **True error**. What would bring that down?",
        free="model",
        check=choice(
            "A hundred times as many points",
            "Standardizing the two features",
            "+ Adding $x_1^2$ and $x_2^2$ as features",
            when=(goal("model", "is", "lda"),),
        ),
        solution=with_options(CROSSING, model="lda"),
        hint="LDA needs a feature whose *mean* differs between the classes.",
        why="""LDA can use only a difference between the means, and there is none, so it is no better than tossing a
        coin. But the means of the squares do differ, and the true boundary is linear in them.""",
        claim=lambda before, after: before("true-error") < 0.32 and after("true-error") > 0.46,
    ),
    step(
        "In your own words",
        CIRCLE,
        "regions",
        text="A point far to the left is much nearer to the centre of A than to that of B, yet it is classified as B.",
        task="In a sentence or two: why? Would you trust that decision on real data?",
        check=SENTENCE,
        why="""Distance is counted in each class's own standard deviations, and B's are twice as large, so far away B is
        less unlikely. But there are almost no data there: the decision rests on the tails really being Gaussian.""",
    ),
)
