from resources.lab_sources.writing import SENTENCE, choice, goal, lab, predict, reach, step, viewing, worked_out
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
        task="""Here both priors are 0.5. In **Working**, double-click the number under **Raw x**, type 6, and follow
        the arithmetic.

        At 6 the true densities are 0.11 for Sound and 0.21 for Faulty. If only one pump in five were faulty, what would
        the posterior of Faulty be? Give two decimals.""",
        check=worked_out(0.323, 0.008),
        hint="""The priors would be 0.8 and 0.2. Multiply each density by its prior, and divide Faulty's product by the
        sum.""",
        why="""0.042 / (0.088 + 0.042) = 0.32. With equal priors it is about two thirds, as on the screen. So the same
        vibration makes Faulty the better bet in one factory, and Sound in another.""",
        claim=lambda before, _: abs(before("posterior", 1, at=(6.0,)) - 2 / 3) < 0.06,
    ),
    step(
        "The boundary",
        BOUNDARY,
        "regions working",
        text="""To make the fewest mistakes, choose the class with the larger posterior. The decision changes where the
        two bells cross.""",
        task="""**Working** shows the **Fitted boundary**, which is learnt from your sample, and the true one. Even the
        true boundary misjudges 16% of pumps. What could bring that well down?""",
        check=choice("A sample of a million pumps", "+ A sensor with less noise", "A boundary further to the left"),
        hint="The mistakes are where the bells overlap. Which choice changes the bells themselves?",
        why="""The true boundary is midway between the means, at 5.5. More data only brings the fitted one nearer to it,
        and moving it adds more mistakes than it saves. The 16% is the **Bayes error**: only a better measurement can
        lower it.""",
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
        task="""In **Decisions**, the positive class is Faulty. Set **Prior of the positive class** to 0.1. The matrix
        now shows more mistakes on our sample. Is the new rule worse?""",
        free="priors",
        check=choice(
            "Yes: it will make more mistakes in service too.",
            "No: it now catches more of the faulty pumps.",
            "+ No: it suits a mix of pumps unlike our sample's.",
            when=(goal("prior", "near", 0.1, 1, within=0.015),),
        ),
        solution=with_options(PUMPS, priors="Sound=0.9,Faulty=0.1"),
        hint="""The prior is at the right, under the losses. Then look at **Sensitivity**, the share of faulty pumps
        that are caught, and at **Accuracy at the priors**.""",
        why="""The Faulty bell shrinks, and the crossing moves to about 7.1, beyond the mean of the faulty pumps. A
        rare explanation needs stronger evidence. On our half-faulty sample the accuracy falls. But for pumps in
        service, read the **Accuracy at the priors**: it is about 93%, where the old boundary gets 84%.""",
        claim=lambda before, after: (
            abs(after("threshold") - 7.15) < 0.35
            and after("error-count") > before("error-count")
            and abs(after("accuracy-at-priors") - 0.93) < 0.02
            and abs(before("true-error") - 0.16) < 0.005
        ),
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
        text=r"""To see what costs do by themselves, we put both priors back to 0.5.

        A needless inspection is cheap, and a missed fault is not. Let $L_{kj}$ be the **loss** of deciding $j$ when the
        truth is $k$. The best decision has the least expected loss:

        $$R(j \mid x) = \sum_k L_{kj} \, P(k \mid x)$$""",
        guess=predict(
            "If a missed fault is made costly, what happens to the total number of mistakes?",
            "+ There are more.",
            "There are as many as before.",
            "There are fewer.",
        ),
        task="""In **Losses**, type 10 in the row Faulty and the column Sound. The boundary moves, and the **Expected
        loss** of a pump appears at the lower right.

        The old boundary misjudged 16% of each class. What would *its* expected loss be, at these costs?""",
        free="losses",
        check=worked_out(0.88, 0.015, when=(goal("loss", "is", 10, 1, 0),)),
        solution=with_options(PUMPS, losses="0,1;10,0"),
        hint="""For each kind of mistake, multiply the class's prior, the share misjudged and the loss. Then add the
        two.""",
        why=r"""$0.5 \times 0.16 \times 10 + 0.5 \times 0.16 \times 1 = 0.88$, over twice the loss on the screen. The
        new boundary makes more mistakes, but cheaper ones. Fewest mistakes is the right aim only when all mistakes cost
        the same.""",
        claim=lambda before, after: after("error-count") > before("error-count") and after("expected-loss") < 0.44,
    ),
    step(
        "Loss against prior",
        ONE_IN_FIVE,
        "regions decisions",
        text=r"""The priors are now 0.8 for Sound and 0.2 for Faulty, and a false alarm costs 1. If a missed fault
        costs $L$, we decide Faulty when

        $$L \, P_2 \, p(x \mid 2) > P_1 \, p(x \mid 1)$$""",
        task="""At $x = 5$ the true density of Sound is 1.95 times that of Faulty. What loss $L$ puts the true boundary
        there? Work it out to one decimal, and then try it on the fitted one.""",
        free="losses",
        check=worked_out(7.79, 0.06),
        hint="On the boundary the two sides are equal. Class 1 is Sound.",
        why=r"""$L = 1.95 \times 0.8 / 0.2 = 7.8$. Only the product of loss and prior enters the decision. So $L = 4$
        would make up exactly for being four times as rare, and bring the boundary back to 5.5.""",
    ),
    step(
        "Decline to decide",
        PUMPS,
        "regions decisions",
        text="""The priors are equal again, and every mistake costs 1. Most mistakes happen near the boundary, where the
        posteriors are close to one half. With a **reject** option, such pumps go to an engineer instead.""",
        task="""Use **Reject below** to make the accuracy on the remaining pumps over 90%, while rejecting under 40% of
        all pumps.""",
        free="reject",
        check=reach(goal("accuracy", "above", 0.9), goal("rejected", "below", 0.4)),
        solution=with_options(PUMPS, reject=0.78),
        hint="With two classes the larger posterior is at least 0.5. Go up slowly from there, and watch both goals.",
        why="""A band round the boundary is left undecided. Accuracy is bought with the engineer's time, so an accuracy
        means little unless the share rejected is given beside it.""",
    ),
    step(
        "In your own words",
        with_options(PUMPS, priors="Sound=0.9,Faulty=0.1"),
        "regions",
        text="""In service the priors are 0.9 for Sound and 0.1 for Faulty, as on this plot. A pump vibrates at 6.5,
        where the density of Faulty is 3.8 times that of Sound. Yet the classifier calls it Sound.""",
        task="In a sentence or two: why can that be right, and when would you still inspect the pump?",
        check=SENTENCE,
        why="""Sound pumps are nine times as common, so most pumps that vibrate at 6.5 are sound. Inspect it anyway if a
        missed fault costs over 9 / 3.8 = 2.4 times as much as a needless inspection.""",
        claim=lambda before, _: before("threshold") > 6.6,
    ),
)
