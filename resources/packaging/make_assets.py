"""Writes the icon and the self-test's sample files. Run it again only to change them."""

import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pyreadstat
import xlwt
from PIL import Image, ImageDraw
from scipy.io import savemat

RESOURCES = Path(__file__).parents[1]


def write_icon(folder: Path) -> None:
    """Two classes, and the boundary between them."""
    side = 1024
    image, corners = Image.new("RGBA", (side, side), "#0072b2"), Image.new("L", (side, side))
    draw = ImageDraw.Draw(image)
    boundary = [(560 + (y - 330) * -0.12 + (y - 560) ** 2 * 0.0006 - 60, y) for y in range(-20, side + 21, 2)]
    draw.polygon([*boundary, (side, side), (side, 0)], "#e69f00")
    for point in boundary:
        draw.circle(point, 26, "white")
    for point in ((230, 290), (290, 540), (190, 770)):
        draw.circle(point, 82, "white")
    for x, y in ((790, 330), (690, 570), (810, 790)):
        draw.rectangle((x - 74, y - 74, x + 74, y + 74), "#1f2733")
    ImageDraw.Draw(corners).rounded_rectangle((32, 32, side - 32, side - 32), 200, 255)
    image.putalpha(corners)
    image = image.resize((256, 256), Image.Resampling.LANCZOS)
    image.save(folder / "statpr.png", optimize=True)
    image.save(folder / "statpr.ico", sizes=[(n, n) for n in (16, 32, 48, 256)])


def write_tables(folder: Path) -> None:
    lengths, widths = [1.5, 2.0, 3.0, 3.5, 5.5, 6.0, 7.0, 7.5], [1.0, 1.75, 0.75, 1.5, 3.0, 3.75, 2.75, 3.5]
    frame = pd.DataFrame({"がくの長さ": lengths, "がくの幅": widths, "種類": ["あやめ"] * 4 + ["ゆり"] * 4})
    frame.to_csv(folder / "table.csv", index=False)
    frame.to_csv(folder / "table-shift-jis.csv", index=False, encoding="cp932")
    frame.to_csv(folder / "table-utf-16.tsv", index=False, sep="\t", encoding="utf-16")
    frame.to_excel(folder / "table.xlsx", index=False)
    frame.to_excel(folder / "table.ods", index=False, engine="odf")
    book = xlwt.Workbook()
    sheet = book.add_sheet("table")
    for r, row in enumerate([list(frame), *frame.values.tolist()]):
        for c, cell in enumerate(row):
            sheet.write(r, c, cell)
    book.save(folder / "table.xls")
    orange = "\t".join(frame) + "\nc\tc\td\n\t\tclass\n"
    (folder / "table.tab").write_text(orange + frame.to_csv(index=False, header=False, sep="\t"), "utf-8")
    kinds = ("numeric", "numeric", "{あやめ,ゆり}")
    arff = "@relation table\n" + "".join(f"@attribute {n} {kind}\n" for n, kind in zip(frame, kinds, strict=True))
    (folder / "table.arff").write_text(arff + "@data\n" + frame.to_csv(index=False, header=False), "utf-8")
    for suffix in ("gz", "bz2", "xz"):
        frame.to_csv(folder / f"table.csv.{suffix}", index=False)
    with zipfile.ZipFile(folder / "table.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(folder / "table.csv", "table.csv")
    plain = frame.set_axis(["length", "width", "species"], axis=1)
    coded, labels = plain.assign(species=[1] * 4 + [2] * 4), {"species": {1: "あやめ", 2: "ゆり"}}
    pyreadstat.write_sav(coded, folder / "table.sav", variable_value_labels=labels)
    pyreadstat.write_dta(coded, folder / "table.dta", variable_value_labels=labels)
    pyreadstat.write_sas7bdat(plain, folder / "table.sas7bdat")
    pyreadstat.write_xport(plain, folder / "table.xpt")
    X, y = np.column_stack([lengths, widths]), plain["species"].to_numpy(object)
    savemat(folder / "table.mat", {"X": X, "y": y}, do_compression=True)
    np.savez_compressed(folder / "table.npz", X=X, y=y.astype(str))


if __name__ == "__main__":
    write_icon(RESOURCES / "icons")
    write_tables(RESOURCES / "self_test")
