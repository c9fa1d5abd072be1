"""Reading a 1,000,000 x 20 CSV: time against pandas, peak memory, and growth with the rows.

Run: python tests/benchmarks/bench_reading.py
"""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

ROWS, FEATURES = 1_000_000, 20


def write(path, rows):
    rng = np.random.default_rng(0)
    block = "".join(
        ",".join(f"{value:.5f}" for value in row) + f",{'abc'[index % 3]}\n"
        for index, row in enumerate(rng.normal(size=(10_000, FEATURES)).tolist())
    )
    with path.open("w") as file:
        file.write(",".join(f"x{index}" for index in range(FEATURES)) + ",class\n")
        file.writelines([block] * (rows // 10_000))


def measure(reader, path):
    """Prints the seconds, imports aside, and this whole process's peak bytes."""
    import pandas as pd

    from statpr_core.formats import read_table

    start = time.perf_counter()
    {"pandas": pd.read_csv, "statpr": read_table}[reader](path)
    seconds = time.perf_counter() - start
    print(seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024))


def best(reader, path):
    runs = [subprocess.check_output([sys.executable, __file__, reader, path]).split() for _ in range(3)]
    return min((float(seconds), int(peak)) for seconds, peak in runs)


def main():
    with tempfile.TemporaryDirectory() as folder:
        large, small = Path(folder, "large.csv"), Path(folder, "small.csv")
        write(large, ROWS)
        write(small, ROWS // 10)
        (baseline, _), (seconds, peak), (tenth, _) = best("pandas", large), best("statpr", large), best("statpr", small)
    print(f"StatPR {seconds:.2f} s, pandas {baseline:.2f} s, peak {peak / 1e6:.0f} MB")
    goals = [
        ("time / pandas", seconds / baseline, 2),
        ("peak memory / float64 array", peak / (8 * ROWS * FEATURES), 4),
        ("time / time for a tenth of the rows", seconds / tenth, 13),
    ]
    for name, ratio, most in goals:
        print(f"{name}: {ratio:.2f} (at most {most})")
    return int(any(ratio > most for _, ratio, most in goals))


if __name__ == "__main__":
    sys.exit(measure(*sys.argv[1:]) if len(sys.argv) > 1 else main())
