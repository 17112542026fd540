"""Imports DEBISS-Arg repeated 1, 10 and 100 times, each copy with its words varied.

The targets: a time proportional to the size, and memory that does not grow with it. Each size
has a process of its own, so that the peak of memory is its own.
"""

import argparse
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import pairwise
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from app.importing import import_paths
from app.workspace import Workspace
from argumentation.progress import Progress
from benchmarks.memory import peak_megabytes
from storage.exports.atomic import write_text
from storage.formats import read_debates
from storage.formats.debiss.files import argument_path, debiss_files
from storage.formats.debiss.writer import write_debiss

MOST_SLOWDOWN = 1.5
"""Of the time for one utterance, from 10 copies to 100."""
MOST_GROWTH = 1.5
"""Of the peak of memory, from 1 copy to 100."""


class Measured(NamedTuple):
    utterances: int
    seconds: float
    """Of processor time, as is the next."""
    longest_step: float
    """Between two reports of progress, which is how long Stop can take."""
    megabytes: float | None

    @property
    def each(self) -> float:
        return self.seconds / self.utterances


def write_copies(corpus: Path, folder: Path, copies: range) -> None:
    """Each copy shifts the letters, which keeps every span in its place."""
    debates, letters = read_debates(corpus), "abcdefghijklmnopqrstuvwxyz"
    for copy in copies:
        lower, upper = (letters[by:] + letters[:by] for by in (copy % 26, copy // 26 % 26))
        shift = str.maketrans(letters + letters.upper(), lower + upper.upper())
        for debate in debates:
            turns = tuple(replace(own, text=own.text.translate(shift)) for own in debate.utterances)
            texts = write_debiss(replace(debate, utterances=turns)).texts
            files = debiss_files(argument_path(folder, f"{debate.name}-{copy}"))
            for path, text in zip(files, texts, strict=True):
                write_text(path, text)


def measure(folder: Path, project: Path) -> Measured:
    with Workspace.open(project, create=True) as workspace:
        times = [time.process_time()]
        import_paths(workspace, [folder], Progress(lambda *_: times.append(time.process_time())))
        times.append(time.process_time())
        utterances = sum(info.utterances for info in workspace.debates())
    step = max(later - earlier for earlier, later in pairwise(times))
    return Measured(utterances, times[-1] - times[0], step, peak_megabytes())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="The DEBISS-Arg corpus.")
    corpus, results = parser.parse_args().folder, []
    with TemporaryDirectory() as scratch:
        for had, copies in pairwise((0, 1, 10, 100)):
            write_copies(corpus, Path(scratch, "corpus"), range(had, copies))
            with ProcessPoolExecutor(1, get_context("spawn")) as pool:
                paths = Path(scratch, "corpus"), Path(scratch, f"{copies}.tribuna")
                results.append(own := pool.submit(measure, *paths).result())
            memory = "not measured" if own.megabytes is None else f"{own.megabytes:.0f} MB"
            print(
                f"{own.utterances} utterances in {own.seconds:.2f} s; "
                f"longest step {own.longest_step:.2f} s; peak memory {memory}"
            )
    one, ten, hundred = results
    slowdown, growth = hundred.each / ten.each, (hundred.megabytes or 1) / (one.megabytes or 1)
    print(f"Time for one utterance, 100 copies over 10: {slowdown:.2f} (at most {MOST_SLOWDOWN})")
    print(f"Peak memory, 100 copies over 1: {growth:.2f} (at most {MOST_GROWTH})")
    return int(slowdown > MOST_SLOWDOWN or growth > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
