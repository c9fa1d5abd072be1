import numpy as np

from resources.lab_sources.writing import SENTENCE, choice, goal, lab, predict, reach, step, viewing, worked_out
from statpr_core.edits.options import with_options
from statpr_core.state.project import project_of
from statpr_core.state.table import NumberColumn, Roles, Table, TextColumn

SYMPTOMS = ("Fever", "Aches")
COLUMNS = (
    NumberColumn("Fever", np.array([0.0, 0, 1, 1] * 2)),
    NumberColumn("Aches", np.array([0.0, 1, 0, 1] * 2)),
    NumberColumn("Patients", np.array([370.0, 90, 60, 80, 50, 40, 50, 260])),
    TextColumn("Illness", np.repeat(np.arange(2, dtype=np.int32), 4), ("Cold", "Flu")),
)
CLINIC = with_options(
    project_of(Table("Clinic", COLUMNS), Roles(SYMPTOMS, "Illness", categorical=SYMPTOMS, counts="Patients")),
    model="naive",
    validation="train",  # the table is the whole population, so there is nobody to hold out
)

LAB = lab(
    "table",
    "A discrete Bayes table",
    15,
    """Two yes-or-no symptoms, two illnesses, and a table of counts. Everything in Bayes' rule can be done here by
    adding and dividing, so you can check a classifier against the exact answer.""",
    step(
        "Which way round?",
        CLINIC,
        "table",
        text="""An imaginary clinic saw 1,000 patients: 600 with Cold and 400 with Flu. Each line of the **Table**
        counts the patients with one illness and one pair of symptoms, where 1 is yes and 0 is no. We take these
        patients as the whole population. You need only the first four columns.""",
        guess=predict(
            "Of the patients with Flu, 77.5% have a fever. Must 77.5% of those with a fever have Flu?",
            "Yes: it is the same group of patients.",
            "+ No: it also depends on the patients with Cold.",
            panels="table",
        ),
        task="""A patient has a fever, and you have not yet asked about aches. What is the probability of Flu? Give two
        decimals.""",
        check=worked_out(310 / 450, 0.006),
        hint="Four lines have a fever. What share of their patients have Flu?",
        why=r"""$310 / (310 + 140) = 0.69$. The **likelihood** $P(x \mid k)$ divides the same 310 by everyone with Flu.
        The **posterior** $P(k \mid x)$ divides them by everyone with a fever.""",
    ),
    step(
        "The best possible rule",
        CLINIC,
        "table",
        text="""The two symptoms sort the patients into four **cells**. Patients in one cell look alike, so a rule must
        give them all the same diagnosis.""",
        task="""Choose the best diagnosis for each cell. What share of the 1,000 patients does your rule still get
        wrong?""",
        check=worked_out(0.22, 0.002),
        hint="Each cell has two lines. Decide for the larger count, and the smaller one is your mistakes.",
        why="""Say Flu only when both symptoms are there. The mistakes are $50 + 40 + 50 + 80 = 220$, or 22%. This is
        the **Bayes error**. No cleverer classifier can lower it, though another symptom might.""",
        claim=lambda before, _: abs(before("error-rate") - 0.22) < 1e-9,
    ),
    step(
        "Summer comes",
        CLINIC,
        "table",
        text=r"""In summer, the **prior** of Flu is 0.05 and that of Cold is 0.95. Each illness causes symptoms just as
        it does in the table, which still shows the old patients.

        $$P(k \mid x) = \frac{P_k \, P(x \mid k)}{\sum_j P_j \, P(x \mid j)}$$""",
        guess=predict(
            "In summer, what is the better diagnosis for a patient with both symptoms?", "+ Cold", "Flu", panels="table"
        ),
        task="Work out the summer posterior of Flu for a patient with both symptoms, to two decimals.",
        check=worked_out(0.05 * 0.65 / (0.05 * 0.65 + 0.95 * 80 / 600), 0.006),
        hint="The likelihood of Flu is 260 / 400. Find that of Cold, and weigh each by its new prior.",
        why="""$0.0325 / (0.0325 + 0.1267) = 0.20$, where it was 0.76. The likelihoods belong to the illnesses, and
        carry over to another season. A posterior does not.""",
    ),
    step(
        "The naive shortcut",
        CLINIC,
        "table",
        text=r"""**Naive Bayes** never counts cells. It counts each symptom alone, and multiplies, as if the symptoms
        were independent within a class:

        $$P(x_1, x_2 \mid k) \approx P(x_1 \mid k) \, P(x_2 \mid k)$$""",
        task="By that shortcut, how many of the 600 patients with Cold should have both symptoms? Give a whole number.",
        check=worked_out(140 * 170 / 600, 0.7),
        hint="Find the share of them with a fever, and the share with aches. Each takes two lines.",
        why=r"""$600 \times (140 / 600) \times (170 / 600) \approx 40$, but the table has 80. Among these patients,
        fever and aches tend to come together.""",
    ),
    step(
        "Too sure",
        viewing(CLINIC, working_page="point"),
        "regions working",
        text="""The model here is naive Bayes, with the table's own priors, 0.6 and 0.4. **Working** shows its
        **Fitted posterior** beside the **Exact posterior**, which comes from the cell's counts. The model adds 1 to
        each of its own counts, which changes little here.""",
        task="Under **Raw x**, double-click and type 1 for both symptoms. Why do the two posteriors of Flu differ?",
        check=choice(
            "A thousand patients are too few. With more, the two would agree.",
            "Naive Bayes leaves out the priors, and so favours the rarer illness.",
            "+ The symptoms partly repeat each other, and each is counted as fresh evidence.",
            "Naive Bayes uses only the stronger symptom, and ignores the other.",
        ),
        hint="Think of the 40 patients that the shortcut expected, and the 80 that there are.",
        why="""Naive Bayes says 0.85, and the truth is 0.76. Both are above one half, so the decision is the same. That
        is common: its decisions are often good when its probabilities are not.""",
        claim=lambda before, _: round(before("posterior", 1, at=(1.0, 1.0)), 2) == 0.85,
    ),
    step(
        "One cell at a time",
        CLINIC,
        "regions decisions",
        text="""At present every mistake costs 1, and naive Bayes says Flu only for both symptoms. That catches 65% of
        the patients with Flu (its *recall*). The doctor wants it to say Flu for a fever alone too, but not for aches
        alone.""",
        task="In **Decisions**, change one of the **Losses** so that it does.",
        free="losses",
        check=reach(goal("recall", "near", 0.775, 1, within=0.001)),
        solution=with_options(CLINIC, losses="0,1;1.5,0"),
        hint="A missed Flu must cost more: that is the row Flu and the column Cold. Is 2 too much?",
        why="""A cell turns to Flu when the loss passes its odds on Cold. Under naive Bayes those are about 1.3 for a
        fever alone, and 1.9 for aches alone. Whole cells change sides, so the recall can only jump: 65%, 77.5%, 87.5%,
        100%.""",
        claim=lambda before, _: (
            before("recall", 1) == 0.65
            and [round(1 / before("posterior", 1, at=x) - 1, 1) for x in ((1.0, 0.0), (0.0, 1.0))] == [1.3, 1.9]
        ),
    ),
    step(
        "In your own words",
        CLINIC,
        "table",
        text="""The clinic now records 20 yes-or-no symptoms for 1,000 patients, and wants to diagnose new ones. A
        colleague says: "The full table is exact, so it must beat naive Bayes.\"""",
        task="In a sentence or two: what is your reply?",
        check=SENTENCE,
        why="""There are now $2^{20}$ cells, over a million, and nearly all are empty. A table is exact only for the
        patients in it. Naive Bayes needs just 20 shares for each illness, and 1,000 patients estimate those well.""",
    ),
)
