from dataclasses import replace

import numpy as np

from resources.lab_sources.writing import SENTENCE, choice, goal, lab, predict, step, worked_out
from statpr_core.edits.data_edits import with_group
from statpr_core.edits.options import with_options
from statpr_core.state.project import Project, project_of
from statpr_core.state.table import NumberColumn, Roles, Table, TextColumn

GENES, PANEL, SPECIMENS, SCANS = 200, 8, 36, 3


def study(name: str, letter: str, values: np.ndarray, *more: NumberColumn) -> Project:
    """The first half of the rows are A, and the rest B."""
    features = [NumberColumn(f"{letter}{j}", column.round(2) + 0.0) for j, column in enumerate(values.T, 1)]
    label = TextColumn("class", np.repeat(np.arange(2, dtype=np.int32), len(values) // 2), ("A", "B"))
    return project_of(Table(name, (*more, *features, label)), Roles(tuple(each.name for each in features), "class"))


def hand_picked(project: Project, values: np.ndarray) -> Project:
    """Only the features with the largest F, judged on all the rows."""
    a, b = np.split(values, 2)
    best = np.argsort(-np.square(a.mean(0) - b.mean(0)) / (a.var(0) + b.var(0)))[:PANEL]
    roles = replace(project.data.roles, features=tuple(project.data.features[j] for j in sorted(best)))
    return replace(project, data=replace(project.data, roles=roles))


# RandomState's numbers are the same in every release of numpy, so the lab's file stays the same.
LEVELS = np.random.RandomState(35).normal(size=(40, GENES))
NOISE = study("Pure noise", "g", LEVELS)
PICKED = hand_picked(NOISE, LEVELS)

DICE = np.random.RandomState(1)
READINGS = np.repeat(DICE.normal(size=(SPECIMENS, 6)), SCANS, axis=0) + DICE.normal(0, 0.15, (SPECIMENS * SCANS, 6))
SPECIMEN = NumberColumn("Specimen", np.repeat(np.arange(1.0, SPECIMENS + 1), SCANS))
LEAKY = with_options(study("Repeated scans", "x", READINGS, SPECIMEN), model="knn", k=1, folds=5, group="none")
GROUPED = with_group(LEAKY, "Specimen")

LAB = lab(
    "fooling",
    "Fooling yourself: selection and replicates",
    18,
    """Both tables in this lab are random numbers, with nothing to find. You will see each of them score well in
    cross-validation, find the leak, and close it.""",
    step(
        "Something always stands out",
        NOISE,
        "features",
        text="""Patients of classes A and B each have 200 gene levels. All are random numbers, drawn without regard to
        the class. **Features** ranks the genes, and some look good.

        A useless gene has a chance of 0.01 of getting a **p** below 0.01.""",
        task="What is the chance that at least one of 200 independent, useless genes does so? Give two decimals.",
        check=worked_out(1 - 0.99**GENES, 0.006),
        hint="First find the chance that all 200 fail to.",
        why="""$1 - 0.99^{200} = 0.87$. A small p is surprising in one test, and to be expected in the best of 200. The
        column **q** allows for the number of tests.""",
    ),
    step(
        "A fine result",
        PICKED,
        "regions metrics",
        text="""A colleague ranks the genes on all the patients, keeps the best 8, and deletes the rest. Then comes a
        careful 10-fold cross-validation of LDA. (Your table may lack a few of the patients, so your own best 8 may
        differ.)""",
        guess=predict(
            "What held-out accuracy will it report?", "Under 40%", "About 50%", "+ Over 75%", panels="distributions"
        ),
        task="Look at **Metrics**. What accuracy should this classifier have on *new* patients, half from each class?",
        check=choice(
            "The held-out figure, since those rows were not used for fitting.",
            "A little under the held-out figure, since the sample is small.",
            "+ 50%, since the genes of a new patient say nothing of the class.",
            "Under 50%, since the model has learnt patterns that are false.",
        ),
        hint="Remember how the numbers were made. Could any rule do better, or worse, than a coin?",
        why="""These 8 genes happen to separate *these* patients, the held-out ones included, because those helped to
        choose them. Choosing features is part of training, and it was done outside the folds.""",
        claim=lambda before, _: before("accuracy") > 0.78,
    ),
    step(
        "Select inside the folds",
        NOISE,
        "model regions metrics",
        text="""All 200 genes are back. This time the choice will be a **step** of the model, which every fold repeats
        on its own training rows.""",
        task="""In **Model**, choose **Add Step ▸ Select ▸ Largest F**. Beside **Features kept**, type 8.
        Your colleague's held-out accuracy was about 85%. Why is yours lower?""",
        free="model features parameters",
        check=choice(
            "Each fold has fewer patients, and so it finds weaker genes.",
            "+ The held-out patients no longer have a say in which genes are kept.",
            "The step ranks the genes by a poorer measure than your colleague's.",
            when=(goal("features", "is", GENES), goal("model-features", "is", PANEL)),
        ),
        solution=with_options(NOISE, select="f", keep=PANEL),
        hint="Both rank by F, and a fold has nine tenths of the patients. Who is missing from its ranking?",
        why="""The training accuracy is still high, but the held-out figure is now 50% plus luck. With so few patients,
        luck can add or take away 20 points or more. Whatever looks at the classes must happen inside the folds:
        selecting, tuning, and choosing a model too.""",
        claim=lambda _, after: 0.25 < after("accuracy") < 0.78 and after("training-accuracy") > 0.8,
    ),
    step(
        "Three scans of each",
        LEAKY,
        "regions metrics",
        text="""A new study: 36 specimens of random numbers, each scanned three times with a little noise. (A few scans
        may be missing.) Each scan is a row, and the other scans of its specimen are its **sisters**. The model is the
        nearest neighbour, and the rows are dealt at random into five folds.""",
        task="""Take a held-out scan. Each of its two sisters is in the same fold with a chance of about 1 in 5. What is
        the chance that at least one sister is among the training rows? Give two decimals.""",
        check=worked_out(0.96, 0.011),
        hint="It fails only if both sisters are held out with it.",
        why="""$1 - 0.2^2 = 0.96$. A sister is nearly always the nearest neighbour, and has the same class. So the high
        accuracy in **Metrics** shows only that the model can recognize a specimen that it has met.""",
        claim=lambda before, _: before("accuracy") > 0.8,
    ),
    step(
        "Keep the sisters together",
        LEAKY,
        "data regions metrics",
        text="""The model is meant for specimens that it has never met. The rows of a **group** are always held out
        together.""",
        guess=predict(
            "If the folds keep each specimen whole, what does the held-out accuracy do?",
            "It stays high.",
            "+ It collapses.",
        ),
        task="In **Data**, set **Group** to Specimen. What has that changed?",
        free="validation",
        check=choice(
            "The classifier: it is now worse on new specimens than it was.",
            "The data: the scans of each specimen are averaged into one row.",
            "+ The estimate: the classifier is the same, and was never any good.",
            when=(goal("groups", "near", SPECIMENS, within=3),),
        ),
        solution=GROUPED,
        hint="Did the training accuracy change? Did the number of rows?",
        why="""The model is fitted to all the rows, as before. Only the test has changed, and it now asks the right
        question. Hold out whatever will be new in use: a specimen, a patient, a day or a hospital.

        The points have moved because the plot places each one by the model that held it out.""",
        claim=lambda before, after: (
            0.3 < after("accuracy") < 0.7 and before("training-accuracy") == after("training-accuracy")
        ),
    ),
    step(
        "How many trials?",
        GROUPED,
        "regions metrics",
        text=r"""Even an honest figure is partly luck. Over $n$ independent trials, an accuracy $a$ has the standard
        error

        $$\sqrt{a \, (1 - a) / n}$$

        Sister scans are so alike that they are right or wrong together.""",
        task="""Suppose that no scan is missing, so that 36 specimens give 108. A useless classifier has $a = 0.5$.
        What accuracy is two standard errors above that? Give two decimals.""",
        check=worked_out(2 / 3, 0.007),
        hint="How many *independent* trials are there?",
        why=r"""$0.5 + 2 \sqrt{0.25 / 36} = 0.67$. Counting scans would give 0.60, and make a lucky 63% look like a
        discovery. More scans of the same specimens help little. More specimens do.""",
    ),
    step(
        "In your own words",
        PICKED,
        "regions metrics",
        text="""A report says: "We took five spectra from each of 20 tumours, and chose the 10 best of 1,000
        wavelengths. Leaving out one spectrum at a time, our classifier was 98% accurate."

        The panels show your colleague's 8 genes again, as a reminder of what noise can score.""",
        task="In a sentence or two: what would you ask the authors to do again, and how?",
        check=SENTENCE,
        why="""Leave out a whole tumour at a time, and choose the wavelengths again without it. Then give an interval
        that counts 20 tumours, not 100 spectra. Either leak alone can make noise look excellent.""",
    ),
)
