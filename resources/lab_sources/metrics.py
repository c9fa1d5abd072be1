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
    worked_out,
)
from statpr_core.edits.options import with_options
from statpr_core.storage.examples import gaussian_project

ROUND = covariance(1, 1)
SCREENING = viewing(
    gaussian_project(
        "Screening",
        ["Marker 1", "Marker 2"],
        [("Healthy", [5, 5], ROUND, 3880), ("Sick", [6.28, 5.96], ROUND, 120)],
        "lda",
    ),
    regions_marks=False,
)
KEEN = with_options(SCREENING, losses="0,1;60,0")

LAB = lab(
    "metrics",
    "Confusion matrix, kappa and ROC: when 97% is bad",
    18,
    """A screening test is right 97% of the time, and is nearly useless. You will find out why from its confusion
    matrix, meet figures that are harder to fool, and choose a better threshold on the ROC curve.""",
    step(
        "An impressive figure",
        SCREENING,
        "regions metrics",
        text="""Two blood markers were measured in 4,000 made-up people, of whom 120 are sick. LDA's held-out accuracy
        is about 97%.

        The **confusion matrix** counts people by what they are (rows) and what they were called (columns).""",
        guess=predict(
            "What share of the sick people does it find?", "About 97%", "About 70%", "+ Under 30%", panels="raw"
        ),
        task="""From the matrix in **Metrics**: of all the test's mistakes, what share are sick people who were sent
        home?""",
        check=number("error-share", 1, within=0.006),
        hint="""The mistakes are the two cells off the diagonal. Which of them holds sick people? Give a share, such as
        0.5 or 50%.""",
        why="""Most mistakes are of the dangerous kind: **false negatives** (FN). The sick who were called Sick are the
        **true positives** (TP). The share found, TP / (TP + FN), is the **recall**, and it is dreadful.""",
        claim=lambda before, _: (
            before("recall", 1) < 0.3 and abs(before("accuracy") - 0.97) < 0.006 and before("error-share", 1) > 0.7
        ),
    ),
    step(
        "Doing nothing",
        SCREENING,
        "classes regions metrics",
        text="Here is a rival test. It takes no blood, and tells everybody that they are healthy.",
        task="""Its accuracy is the **Baseline** in **Metrics**. A second rival draws lots, and calls 3% of people Sick
        at random. What accuracy can that one expect? Give three decimals.""",
        check=worked_out(0.9418, 0.002),
        hint="It is right for 97% of the healthy, and for 3% of the sick.",
        why=r"""$0.97 \times 0.97 + 0.03 \times 0.03 = 0.942$, by pure chance. Accuracy is ruled by the largest class,
        so always compare it with that class's share, the baseline.""",
    ),
    step(
        "Kappa",
        viewing(SCREENING, working_page="metrics", working_metric="kappa"),
        "regions working",
        text=r"""**Kappa** compares the accuracy $p_o$ with $p_e$, the accuracy of handing out the same numbers of each
        verdict at random:

        $$\kappa = \frac{p_o - p_e}{1 - p_e}$$

        It is 1 for a perfect test, and 0 for one that is no better than chance.""",
        task="""**Working** shows the arithmetic for LDA. Another test finds 60 of the 120 sick, and alarms 60 of the
        3,880 healthy. What is *its* kappa, to two decimals?""",
        check=worked_out(0.4845, 0.011),
        hint="It calls 3% of people Sick, so $p_e$ is the accuracy of drawing lots in the last step, 0.9418.",
        why="""$(0.97 - 0.9418) / (1 - 0.9418) = 0.48$. This test, LDA and the rival that calls everybody healthy are
        all about 97% accurate. Kappa tells them apart: LDA's is lower, and the rival's is exactly 0.""",
        claim=lambda before, _: before("kappa") < 0.4,
    ),
    step(
        "Move along the ROC curve",
        SCREENING,
        "regions decisions",
        text="""The model gives each person a score, and we can lower the threshold for calling them Sick. The **ROC
        curve** shows every threshold: the recall (or **Sensitivity**), against the **false-positive rate**, the share
        of healthy people who are alarmed.""",
        guess=predict(
            "If we find three quarters of the sick, what happens to the accuracy?",
            "It rises above 97%.",
            "It stays near 97%.",
            "+ It falls well below 97%.",
        ),
        task="""In **Decisions**, drag the dot up the left-hand curve. Find over 75% of the sick, while alarming under
        half of the healthy.""",
        free="losses",
        check=reach(goal("recall", "above", 0.75, 1), goal("false-positive-rate", "below", 0.5, 1)),
        solution=KEEN,
        hint="The dot starts in the lower left corner of the chart headed **AUC**. Drag it to a height of about 0.85.",
        why="""The accuracy fell, and the test became useful. Look at the **Losses**: choosing a point on the curve is
        the same as saying how many false alarms one missed illness is worth.""",
        claim=lambda _, after: after("accuracy") < 0.85,
    ),
    step(
        "A positive result",
        KEEN,
        "regions metrics",
        text=r"""The test now finds nearly nine in ten of the sick. Someone who is called Sick has another question: how
        likely is it to be true? That is the **precision**, where FP counts the false positives:

        $$\text{precision} = \frac{TP}{TP + FP}$$""",
        guess=predict(
            "What share of those who are called Sick are sick?",
            "About 90%",
            "About half",
            "+ About one in ten, or fewer",
        ),
        task="""Find the precision for Sick in **Metrics**. Then take the test to a clinic where one patient in five is
        sick. With a recall of 0.9 and a false-positive rate of 0.3, what is its precision there? Give two decimals.""",
        check=worked_out(0.4286, 0.009),
        hint="Take 100 patients. How many of the 20 sick are called Sick, and how many of the 80 healthy?",
        why="""18 / (18 + 24) = 0.43, against about 0.1 here, where a modest share of 3,880 healthy people far
        outnumbers all 120 sick ones. Recall and the false-positive rate do not depend on how rare the illness is, but
        precision does.""",
        claim=lambda before, _: before("precision", 1) < 0.12 and before("recall", 1) > 0.78,
    ),
    step(
        "The area under the curve",
        SCREENING,
        "regions decisions",
        text="""The area under the ROC curve, **AUC**, is the chance that a random sick person scores higher than a
        random healthy one. Guessing gives 0.5.""",
        guess=predict(
            "If the prior of Sick is raised from 0.03 to 0.5, what happens to the AUC?",
            "It rises.",
            "+ It stays the same.",
            "It falls.",
        ),
        task="""Set **Prior of the positive class** to 0.5, and watch the AUC above the left-hand curve. What explains
        what you see?""",
        free="priors",
        check=choice(
            "The prior changes nobody's verdict.",
            "+ The prior changes nobody's rank by score.",
            "The gain in recall happens to equal the loss in specificity.",
            when=(goal("prior", "near", 0.5, 1, within=0.05),),
        ),
        solution=with_options(SCREENING, priors="Healthy=0.5,Sick=0.5"),
        hint="Use **Undo** and **Redo**. Does the matrix change? Does the curve?",
        why="""The dot moved, and the curve did not. A prior adds the same amount to everybody's score, so their order
        is unchanged. AUC judges the ranking, and says nothing about whether the threshold is wise.""",
        claim=lambda before, after: abs(before("auc", 1) - after("auc", 1)) < 1e-5,
    ),
    step(
        "A better marker",
        KEEN,
        "regions decisions",
        text="No threshold can lift the curve. Only better features can.",
        task="Invent a better test: drag the centre of **Sick** until the AUC is above 0.99.",
        free="means",
        check=reach(goal("auc", "above", 0.99, 1)),
        solution=moved(KEEN, 1, 8.4, 7.6),
        hint="Drag it away from the Healthy cloud, up and to the right.",
        why="""The ROC curve now hugs the top left corner. Watch the right-hand curve, of precision against recall: for
        a rare class it is the harder test, and the last to look good.""",
    ),
    step(
        "In your own words",
        SCREENING,
        "regions metrics",
        text='An advertisement says: "Our fraud detector is 99.8% accurate." One payment in a thousand is a fraud.',
        task="In a sentence or two: is that good, and what would you ask for?",
        check=SENTENCE,
        why="""Calling every payment honest scores 99.9%, so the figure alone shows nothing. Ask for the confusion
        matrix on held-out payments, or for the recall and the precision on frauds.""",
    ),
)
