"""The tagger's time and scores on DEBISS-Arg, beside the two fixed baselines.

python -m benchmarks.tagger DEBISS_FOLDER [--earlier DEBATE_1_CSV]
"""

import argparse
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from app.cli.main import run_command_line

MOST_SECONDS = 120


def tribuna(*arguments: object) -> float:
    """Run one command, and return its seconds."""
    started = time.perf_counter()
    if status := run_command_line([str(argument) for argument in arguments]):
        sys.exit(status)
    return time.perf_counter() - started


def tag(project: Path, name: str) -> float:
    seconds = tribuna("run", project, "--model", "baseline:tagger", "--name", name)
    for counting in ("strict", "lenient"):
        print(f"\n== {name}, {counting} ==", flush=True)
        tribuna("compare", project, name, "whole-turn", "cues", "--counting", counting)
    return seconds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="The DEBISS-Arg corpus.")
    parser.add_argument("--earlier", type=Path, help="Measure again with debate 1 re-anchored.")
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch:
        project = Path(scratch, "debiss.tribuna")
        tribuna("import", project, arguments.folder)
        tribuna("run", project, "--model", "baseline:whole-turn", "--name", "whole-turn")
        cues = tribuna("run", project, "--model", "baseline:cues", "--name", "cues")
        seconds = tag(project, "as imported")
        if arguments.earlier:
            tribuna("reanchor", project, "debate1", arguments.earlier)
            tag(project, "re-anchored")
    print(f"\nAll debates in {seconds:.0f} s (at most {MOST_SECONDS}), {seconds / cues:.0f}× cues")
    return int(seconds > MOST_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
