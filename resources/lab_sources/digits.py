from dataclasses import replace

import numpy as np

from resources.lab_sources.writing import SENTENCE, choice, goal, lab, predict, reach, step, viewing, worked_out
from statpr_core.edits.options import with_options
from statpr_core.state.project import Project, project_of
from statpr_core.storage.examples import example


def some_digits(digits: str, each: int) -> Project:
    """The first rows of a few digits, since the lab's file carries its table."""
    data = example("digits").data
    labels = data.table[data.roles.label].as_text
    rows = np.concatenate([np.flatnonzero(labels.values == labels.levels.index(digit))[:each] for digit in digits])
    table = replace(data.table.subset(rows), notes=())
    return project_of(table, data.roles)


DIGITS = with_options(some_digits("1389", 100), model="subspace", dimensions=8)
LINES = with_options(DIGITS, dimensions=1)

LAB = lab(
    "digits",
    "Digits and subspaces",
    18,
    """A picture of 8 × 8 pixels is a point with 64 features. You will rebuild handwritten digits from a few patterns,
    and classify them by asking which digit's patterns rebuild them best.""",
    step(
        "A picture is a point",
        viewing(DIGITS, pictures_page="rows"),
        "pictures",
        text="""These are handwritten 1s, 3s, 8s and 9s. Each pixel's darkness is one feature. Suppose that we shuffle
        the 64 pixels, in the same way for every picture, so that no person can read them.""",
        task="""A nearest-neighbour classifier is trained and tested on the shuffled pictures. How does it do, compared
        with one that has the real ones?""",
        check=choice(
            "No better than guessing, since the strokes are destroyed.",
            "Somewhat worse, since neighbouring pixels are now apart.",
            "+ Exactly as well, since every distance stays the same.",
        ),
        hint="A squared distance is a sum over the pixels. Does the order of a sum matter?",
        why="""The classifier never knew which pixels are neighbours. It sees a list of 64 numbers, and we draw them as
        a square for our own sake. Any other such list, a mean or an eigenvector, can be drawn in the same way.""",
    ),
    step(
        "A few patterns are enough",
        viewing(DIGITS, pictures_page="reconstruction", pictures_components=0),
        "pictures",
        text="""Pixels vary together, so a picture is close to the mean picture plus a weighted sum of a few
        **eigenvectors**, the principal components. Raise **Components m** until you can read the digits.""",
        task="""You store 400 pictures with $m = 10$: the weights of each picture, and once only the mean and the
        eigenvectors. How many numbers is that?""",
        check=worked_out(400 * 10 + 11 * 64, 0),
        hint="The mean and each eigenvector are pictures themselves.",
        why=r"""$400 \times 10 + 11 \times 64 = 4704$, where the pixels take $400 \times 64 = 25600$. The pictures
        lie close to a flat **subspace** with far fewer than 64 dimensions.""",
    ),
    step(
        "A subspace for each digit",
        viewing(DIGITS, pictures_page="eigenvectors", pictures_centred=False),
        "pictures",
        text=r"""The **subspace classifier** gives each class its own axes $u_i$, through the origin, at right angles
        and of length 1. A class's score is the share of the picture's squared length that they keep:

        $$\frac{\sum_i (u_i \cdot x)^2}{x \cdot x}$$""",
        task="""Try it with three pixels. A class has the axes $(1, 0, 0)$ and $(0, 0.6, 0.8)$. What is its score for
        $x = (2, 5, 0)$? Give two decimals.""",
        check=worked_out(13 / 29, 0.006),
        hint="The two dot products are the coordinates of $x$ in the subspace. Square them.",
        why="""$(2^2 + 3^2) / 29 = 0.45$. The class with the largest score wins. In the pictures, each digit's first
        axis looks like its mean, and the later ones are ways in which its handwriting varies.""",
    ),
    step(
        "Room for handwriting",
        viewing(LINES, pictures_page="mistakes"),
        "model pictures",
        text="""With one dimension, each digit is a single template, darker or lighter. **Pictures** shows the held-out
        rows that it gets wrong.""",
        task="""In **Model**, change **Dimensions** until the held-out accuracy is over 95%, with fewer than 16
        dimensions.""",
        free="parameters",
        check=reach(goal("accuracy", "above", 0.95), goal("dimensions", "below", 16)),
        solution=viewing(DIGITS, pictures_page="mistakes"),
        hint="Go up a few at a time, and watch the gallery empty.",
        why="""Each further axis lets a digit vary in one more way, such as its slant or the size of a loop, and still
        lie in its own subspace.""",
    ),
    step(
        "Too much room",
        viewing(DIGITS, pictures_page="mistakes"),
        "model pictures",
        text="""There are now 8 dimensions. With more, each subspace rebuilds its own digit better still.""",
        guess=predict(
            "With 50 dimensions, what happens to the held-out accuracy?",
            "It rises to 100%.",
            "It stays about the same.",
            "+ It falls.",
            panels="pictures",
        ),
        task="Set **Dimensions** to 50, and look at the mistakes. What has gone wrong?",
        free="parameters",
        check=choice(
            "The later axes are noise, so each class rebuilds its own digit worse.",
            "+ Every subspace now rebuilds the other digits almost perfectly too.",
            "The axes are no longer at right angles, so pixels are counted twice.",
            when=(goal("dimensions", "above", 45),),
        ),
        solution=viewing(with_options(DIGITS, dimensions=50), pictures_page="mistakes"),
        hint="What would every score be with all 64 dimensions?",
        why="""Some pixels at the edge are always blank, so 50 dimensions hold nearly everything. Most pictures now
        score 1 in several subspaces, and the tie goes to the first. A subspace tells classes apart by what it leaves
        *out*. To describe a class well is not the same as to discriminate.""",
        claim=lambda _, after: after("accuracy") < 0.5,
    ),
    step(
        "Your own hand",
        viewing(DIGITS, pictures_page="draw"),
        "pictures",
        text="""Draw a 1, 3, 8 or 9, and see the scores. Draw it again with another slant, and see how they
        change.""",
        task="Which change to a picture's 64 numbers can never change the subspace classifier's decision?",
        check=choice(
            "Moving the digit one pixel to the right.",
            "Adding the same grey to every pixel.",
            "+ Halving the darkness of every pixel.",
            "Exchanging black and white.",
        ),
        hint="The score is a ratio of two squared lengths. Which change scales both alike?",
        why="""Halving $x$ divides the top and the bottom of the score by 4. Only the picture's *direction* counts, so
        faint ink does no harm. A shift gives quite another direction, which is why digits are centred and scaled
        first.""",
    ),
    step(
        "In your own words",
        viewing(DIGITS, pictures_page="draw"),
        "pictures",
        text="""The held-out accuracy is over 95%, yet the classifier may do much worse on the digits that you draw with
        a mouse.""",
        task="In a sentence or two: how can both be true?",
        check=SENTENCE,
        why="""The held-out pictures come from the same writers as the training ones, on paper. Your drawings do
        not. A held-out figure holds only for new rows of the same kind, so test on the kind that you will meet.""",
        claim=lambda before, _: before("accuracy") > 0.95,
    ),
)
