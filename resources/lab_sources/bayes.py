from resources.lab_sources.writing import SENTENCE, goal, lab, number, predict, reach, step, viewing, worked_out
from statpr_core.edits.options import with_options
from statpr_core.storage.examples import gaussian_project

PUMPS = gaussian_project("Pumps", ["Vibration"], [("Sound", [4], [[2.25]], 600), ("Faulty", [7], [[2.25]], 600)], "lda")
BOUNDARY = viewing(PUMPS, working_page="boundary")
ONE_IN_FIVE = with_options(PUMPS, priors="Sound=0.8,Faulty=0.2")

LAB = lab(
    "bayes",
    "Bayes' rule: priors, losses and reject",
    18,
    """One measurement, two classes, and a decision to make. You will turn densities into posteriors, and see how
    rarity, the cost of a mistake, and the freedom to say "I don't know" each move the decision.""",
    step(
        "From densities to a posterior",
        PUMPS,
        "regions working",
        text=r"""A pump is Sound or Faulty, and we measure its vibration $x$. Each bell on the plot is a class's
        density $p(x \mid k)$ times its **prior** $P_k$, its share of all pumps. Bayes' rule gives the **posterior**,
        the probability of the class once $x$ is known:

        $$P(k \mid x) = \frac{P_k \, p(x \mid k)}{\sum_j P_j \, p(x \mid j)}$$""",
        task="""In the **Working** panel, double-click the number under **Raw x** and type 5. What is the
        **Fitted posterior** of Faulty, to two decimals?""",
        check=number("posterior", 1, at=(5.0,), within=0.011),
        hint="Press Enter after typing 5. Then read the row Faulty in the table of classes, under that heading.",
        why="""The posterior is the height of the Faulty bell at 5, divided by the sum of both heights there. It is
        below one half, so the better bet is Sound.""",
        claim=lambda before, _: before("threshold") > 5.1,
    ),
    step(
        "The boundary",
        BOUNDARY,
        "regions working",
        text="""To make the fewest mistakes, choose the class with the larger posterior. The decision changes where the
        two bells cross.""",
        task="At what vibration is the **Fitted boundary**? Give two decimals.",
        check=number("threshold", within=0.015),
        hint="The **Working** panel shows two equations. The fitted one is learnt from your sample of pumps.",
        why="""The true means are 4 and 7, with equal spreads and priors, so the true boundary is midway, at 5.5. Yours
        is estimated from a sample, and so is slightly off. The bells overlap, so even the true boundary misjudges 16%
        of pumps: the **Bayes error**.""",
    ),
    step(
        "Faults are rare",
        PUMPS,
        "regions decisions",
        text="Half of our sample is faulty because it was collected that way. In service, only one pump in ten is.",
        guess=predict(
            "Which way should the boundary move?",
            "Left, so that more pumps are called Faulty",
            "+ Right, so that fewer pumps are called Faulty",
            "Not at all: the densities are the same",
        ),
        task="In **Decisions**, the positive class is Faulty. Set **Prior of the positive class** to 0.1.",
        free="priors",
        check=reach(goal("prior", "near", 0.1, 1, within=0.015)),
        solution=with_options(PUMPS, priors="Sound=0.9,Faulty=0.1"),
        hint="Drag the upper slider to the left, or type 0.1 in the box beside it.",
        why="""The Faulty bell shrinks, and the crossing moves to about 7.1, beyond the mean of the faulty pumps. A
        rare explanation needs stronger evidence. On our half-faulty sample the accuracy falls. But for pumps in
        service, read the **Accuracy at the priors**: it is over 90%.""",
        claim=lambda _, after: abs(after("threshold") - 7.15) < 0.35,
    ),
    step(
        "On paper",
        ONE_IN_FIVE,
        "regions",
        text=r"""Set the two bells equal and take logarithms. For two Gaussians with one variance, the boundary is at

        $$x = \frac{\mu_1 + \mu_2}{2} + \frac{\sigma^2}{\mu_2 - \mu_1} \ln \frac{P_1}{P_2}$$""",
        task=r"""Work it out for $\mu_1 = 4$, $\mu_2 = 7$, $\sigma = 1.5$ and priors $P_1 = 0.8$, $P_2 = 0.2$. Give two
        decimals.""",
        check=worked_out(6.5397, 0.015),
        hint=r"$\sigma^2 = 2.25$, and $\ln 4 = 1.386$.",
        why=r"""$5.5 + 0.75 \times 1.386 = 6.54$. The prior's pull grows with $\sigma^2$: the noisier the measurement,
        the more the decision rests on what was known beforehand.""",
    ),
    step(
        "Some mistakes cost more",
        PUMPS,
        "regions decisions",
        text=r"""A needless inspection is cheap, and a missed fault is not. Let $L_{kj}$ be the **loss** of deciding
        $j$ when the truth is $k$. The best decision has the least expected loss:

        $$R(j \mid x) = \sum_k L_{kj} \, P(k \mid x)$$""",
        guess=predict(
            "If a missed fault is made costly, what happens to the total number of mistakes?",
            "+ It rises.",
            "It stays the same.",
            "It falls.",
        ),
        task="""In the table of **Losses**, double-click the cell in the row Faulty and the column Sound. Raise it
        until over 95% of faulty pumps are caught (their *recall*).""",
        free="losses",
        check=reach(goal("recall", "above", 0.95, 1)),
        solution=with_options(PUMPS, losses="0,1;10,0"),
        hint="Try 2, then 5, then 10, and watch the boundary move.",
        why="""The boundary moves left, and many sound pumps get inspected. There are more mistakes, but cheaper ones.
        Fewest mistakes is the right aim only when all mistakes cost the same.""",
        claim=lambda before, after: after("accuracy") < before("accuracy"),
    ),
    step(
        "Loss against prior",
        ONE_IN_FIVE,
        "regions decisions",
        text=r"""The priors are now 0.8 for Sound and 0.2 for Faulty, and a false alarm costs 1. If a missed fault
        costs $L$, we decide Faulty when

        $$L \, P_2 \, p(x \mid 2) > P_1 \, p(x \mid 1)$$""",
        task="What loss $L$ brings the true boundary back to 5.5, midway between the means? You can try it out.",
        free="losses",
        check=worked_out(4, 0.05),
        hint="Midway between the means the two densities are equal, so they cancel.",
        why=r"""$L = P_1 / P_2 = 4$. Only the product of loss and prior enters the decision: four times as costly makes
        up exactly for four times as rare.""",
    ),
    step(
        "Decline to decide",
        PUMPS,
        "regions decisions",
        text="""Most mistakes happen near the boundary, where the posteriors are close to one half. With a **reject**
        option, such pumps go to an engineer instead.""",
        task="""Use **Reject below** to make the accuracy on the remaining pumps over 90%, while rejecting under 40% of
        all pumps.""",
        free="reject",
        check=reach(goal("accuracy", "above", 0.9), goal("rejected", "below", 0.4)),
        solution=with_options(PUMPS, reject=0.78),
        hint="With two classes the larger posterior is at least 0.5, so nothing happens below that. Try 0.75 to 0.8.",
        why="""A band round the boundary is left undecided. Accuracy is bought with the engineer's time, so an accuracy
        means little unless the share rejected is given beside it.""",
    ),
    step(
        "In your own words",
        with_options(PUMPS, priors="Sound=0.9,Faulty=0.1"),
        "regions",
        text="""A pump vibrates at 6.5. That is much more typical of faulty pumps than of sound ones, yet this
        classifier calls it Sound.""",
        task="In a sentence or two: why can that be right, and when would you still inspect the pump?",
        check=SENTENCE,
        why="""Sound pumps are nine times as common, so most pumps that vibrate at 6.5 are sound. Inspect it anyway if a
        missed fault costs enough more than an inspection: here, about three times as much.""",
        claim=lambda before, _: before("threshold") > 6.6,
    ),
)
