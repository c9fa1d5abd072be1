"""`make bench`: every benchmark, or those named, each in a process of its own."""

import os
import subprocess
import sys
import tempfile

NAMES = ("drag", "gestures", "start", "stalls", "api", "breadth", "reading", "features", "executable")


def main():
    has_screen = sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    screen = [] if has_screen else ["xvfb-run", "-a", "-s", "-screen 0 3840x2160x24"]
    for name in sys.argv[1:] or NAMES:
        print(f"\n== {name}", flush=True)
        with tempfile.TemporaryDirectory() as home:
            fresh = os.environ | {"STATPR_HOME": home}
            subprocess.run([*screen, sys.executable, "-m", f"tests.benchmarks.bench_{name}"], env=fresh, check=True)


main()
