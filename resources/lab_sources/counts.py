from dataclasses import replace

from resources.lab_sources.writing import SENTENCE, choice, goal, lab, moved, predict, reach, step, worked_out
from statpr_core.edits.distribution_edits import with_trials
from statpr_core.edits.options import with_options
from statpr_core.state.project import Generated
from statpr_core.storage.examples import example, gaussian_project

_PAIR = gaussian_project("Two bent coins", ["Heads"], [("A", [3], [[1]], 150), ("B", [6], [[1]], 150)])
COINS = with_options(
    replace(_PAIR, data=Generated("Two bent coins", ("Heads",), "binomial")), model="binomial", trials=10
)
URNS, CALLS = example("urns"), example("calls")

LAB = lab(
    "counts",
    "Counting: binomial, multinomial and Poisson",
    18,
    """Heads in ten tosses, colours drawn from an urn, calls in a day: counts are not Gaussian. You will meet three
    distributions for them, and see that Bayes' rule works just as before.""",
    step(
        "The binomial",
        COINS,
        "classes regions",
        text=r"""Coin A lands heads with probability $\theta = 0.3$, and coin B with $\theta = 0.6$. One of them is
        tossed $n = 10$ times, and we are told only the number of heads $x$. Its distribution is **binomial**:

        $$p(x) = \binom{n}{x} \theta^x (1 - \theta)^{n - x}$$""",
        task="What is the probability that coin A gives exactly 4 heads? Give three decimals.",
        check=worked_out(0.2001, 0.002),
        hint=r"There are $\binom{10}{4} = 210$ orders for the four heads, each with probability $0.3^4 \times 0.7^6$.",
        why="""0.200. For coin B the same formula gives 0.111. The bars on the plot are these probabilities, estimated
        from the sample and multiplied by the priors of one half.""",
    ),
    step(
        "Which coin was it?",
        COINS,
        "regions working",
        text=r"""Bayes' rule takes probabilities as readily as densities. With equal priors:

        $$P(B \mid x) = \frac{p(x \mid B)}{p(x \mid A) + p(x \mid B)}$$""",
        task="""In **Working**, double-click the number under **Raw x**, type 4, and follow the arithmetic. The true
        probabilities of 4 heads are 0.200 for A and 0.111 for B.

        The same coin is tossed ten more times, and again gives 4 heads. What is the posterior of B after both rounds?
        Give two decimals.""",
        check=worked_out(0.236, 0.007),
        hint="The rounds are independent, so for each coin their probabilities multiply.",
        why="""$0.111^2 / (0.200^2 + 0.111^2) = 0.24$, down from 0.36 after one round. Taking the first posterior as the
        prior of the second round gives the same answer.""",
    ),
    step(
        "Toss for longer",
        COINS,
        "classes regions metrics",
        text="With ten tosses, even the best rule names the wrong coin 16% of the time. That is the **Bayes error**.",
        guess=predict(
            "About how many tosses bring it under 5%?", "About 15", "+ About 30", "About 100", "No number will do."
        ),
        task="Raise **Trials** in the **Classes** panel until the Bayes error is just under 5%.",
        free="family",
        check=reach(goal("bayes-error", "below", 0.05), goal("bayes-error", "above", 0.03)),
        solution=with_trials(COINS, 32),
        hint="Leave the distribution as **Binomial**, and try numbers between 25 and 35.",
        why=r"""The gap between the means grows as $n$, but the spread only as $\sqrt{n}$. So to double the separation,
        you need four times the tosses.""",
    ),
    step(
        "The mean sets the variance",
        COINS,
        "classes regions",
        text="""A Gaussian's mean and variance are separate. A count has no knobs for its shape: its variance follows
        from its mean. The **Classes** panel shows it in the last row of the lower table.""",
        task="Drag the centre of A from side to side, or type its **Probability**. Where is its variance largest?",
        free="means",
        check=choice(r"Near $\theta = 0$", r"+ At $\theta = 0.5$", r"Near $\theta = 1$"),
        hint="How much does the count vary for a coin that nearly always lands heads?",
        why=r"""The variance is $n \theta (1 - \theta)$, which peaks at 2.5 for a fair coin. So two classes with
        different means usually have different variances too.""",
    ),
    step(
        "The multinomial",
        URNS,
        "classes regions",
        text=r"""Now draw 20 balls from an urn, putting each one back, and count the three colours. The counts are
        **multinomial**, with a probability $\theta_j$ for each colour:

        $$p(x) \propto \theta_1^{x_1} \theta_2^{x_2} \theta_3^{x_3}$$""",
        guess=predict(
            "The draws are independent. What is the covariance of the red count with the green count?",
            "Positive",
            "Zero",
            "+ Negative",
        ),
        task="""The **Classes** panel shows the covariance matrix of urn A. What is the variance of the *sum* of the red
        and green counts?""",
        check=worked_out(3.2, 0.05),
        hint="Add the two variances and twice the covariance. Or ask what the sum tells you about the blue count.",
        why=r"""$5 + 4.2 - 2 \times 3 = 3.2$, which is the variance of Blue. The counts must add up to 20, so one more
        red leaves one fewer for the others, and every covariance is negative. Word counts in a text are often modelled
        in this way.""",
    ),
    step(
        "The Poisson",
        CALLS,
        "classes regions",
        text=r"""Two kinds of customer make calls by day and by night. There is no fixed number of trials, and no upper
        limit. Independent events at a mean rate $\theta$ give a **Poisson** count:

        $$p(x) = \theta^x e^{-\theta} / x!$$""",
        task="""Raise the mean of A by Day to 16, by dragging or typing, and watch its variance. A day with 26 calls is
        then how many *standard deviations* above the mean?""",
        free="means",
        check=worked_out(2.5, 0.18, when=(goal("mean", "near", 16, 0, 0, within=0.5),)),
        solution=moved(CALLS, 0, 16, 3),
        hint="The variance is in the row Day and the column Day. Take its square root.",
        why=r"""A Poisson count's variance equals its mean, so the answer is $(26 - 16) / \sqrt{16} = 2.5$. If real
        counts vary much more than that, the events are not independent or the rate is not steady.""",
    ),
    step(
        "The shape of the boundary",
        CALLS,
        "classes regions",
        text=r"""These classes have different variances, which for Gaussians would curve the boundary. For a Poisson
        count:

        $$\ln p(x) = x \ln \theta - \theta - \ln x!$$""",
        task="""Drag the centres about. The boundary steps between whole counts, but always along a straight line.
        Why?""",
        free="means",
        check=choice(
            r"+ The only term that is not linear in $x$ is the same for both classes.",
            "The model pools the two variances.",
            "The counts are too small for the curve to show.",
        ),
        hint=r"Subtract one class's $\ln p(x)$ from the other's. What is left?",
        why=r"""$\ln x!$ cancels, and leaves $x \ln(\theta_A / \theta_B) - (\theta_A - \theta_B)$ for each feature. The
        binomial and the multinomial give linear boundaries for the same reason.""",
    ),
    step(
        "In your own words",
        URNS,
        "model regions",
        text=r"""Suppose that no blue ball turned up in the training draws from urn A. The obvious estimate of its
        $\theta$ for blue is 0. Instead, the model adds 1 to every count: **Smoothing**, in the **Model** panel.""",
        task="In a sentence or two: what would go wrong without it?",
        free="parameters",
        check=SENTENCE,
        why="""The probabilities are multiplied, so a single blue ball would rule out urn A altogether, however well the
        other nineteen fit. Never having seen something does not make it impossible.""",
    ),
)
