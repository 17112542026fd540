import argparse
import os
import sys
from tempfile import TemporaryDirectory

from benchmarks import scale
from benchmarks.projects import add_arguments, open_copies
from benchmarks.scale import (
    reading,
    reporting,
    scoring,
    searching,
    starting,
    stepping,
    waiting,
    working,
)
from benchmarks.scale.figures import HEADING

PARTS = {
    "starting": starting,
    "stepping": stepping,
    "reading": reading,
    "scoring": scoring,
    "searching": searching,
    "working": working,
    "waiting": waiting,
    "reporting": reporting,
}


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.scale", description=scale.__doc__)
    add_arguments(parser)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    arguments, missed = parser.parse_args(), False
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        print("There is no display, so windows are painted off screen.")
    with open_copies(arguments) as copies, TemporaryDirectory() as home:
        os.environ["TRIBUNA_HOME"] = home
        for name in arguments.only:
            print(f"\n{PARTS[name].__doc__}\n{HEADING}", flush=True)
            for figure in PARTS[name].figures(copies):
                print(figure, flush=True)
                missed |= figure.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
