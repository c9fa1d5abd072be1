"""The files that the restless user opens."""

import numpy as np
import pandas as pd


def write_tables(folder):
    dice = np.random.default_rng(0)
    shapes = {"one": (30, 1, 2), "wide": (12, 45, 3), "many": (260, 3, 13), "tiny": (3, 2, 3), "long": (2500, 2, 2)}
    for name, (rows, features, classes) in shapes.items():
        lines = [[*(f"x{j}" for j in range(features)), "class"]]
        lines += [[*(dice.normal(size=features) + i % classes).round(2), f"<i>{i % classes}"] for i in range(rows)]
        (folder / f"{name}.csv").write_text("\n".join(",".join(map(str, line)) for line in lines))
    (folder / "untidy.csv").write_text("a;b;c;kind\n1;5;0;x\n2;5;;x\n2;5;1;x\n?;5;3;y\n4;5;2;y\n7;5;9;y\n8;5;1;\n")
    (folder / "broken.statpr").write_bytes(b"PK\x03\x04 not a project")
    for name, frame in _special_tables(dice).items():
        frame.to_csv(folder / f"{name}.csv", index=False)


def _special_tables(dice):
    kinds = np.arange(36) % 3
    plain = pd.DataFrame((8 + dice.normal(size=(36, 3)) + kinds[:, None]).round(2), columns=["a", "b", "c"])
    levels = pd.DataFrame({"colour": dice.choice(["red", "<b>", "blue"], 36), "size": dice.choice(["S", "L"], 36)})
    tables = {
        "groups": plain.assign(subject=[f"s{row % 12}" for row in range(36)]),
        "categories": plain.join(levels),
        "frequencies": levels.assign(count=dice.integers(0, 6, 36)),
        "gaps": plain.join(levels).mask(dice.random((36, 5)) < 0.25),
        "counts": pd.DataFrame(1 + dice.binomial(8, (1 + kinds[:, None]) / 4, (36, 5)), columns=list("abcde")),
        "images": pd.DataFrame(dice.poisson(2 + kinds[:, None], (36, 16))).add_prefix("pixel"),
    }
    return {name: frame.assign(**{"class": [f"k{kind}" for kind in kinds]}) for name, frame in tables.items()}
