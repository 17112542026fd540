"""Waiting: exports, reports and pages beside the released commit, which `git archive` provides.
Each is a process of its own, on a project that has never been scored unless it says "again".
Times are by the clock, and for exports and reports include the start of the program. Memory is that
of the process and its workers together.
"""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import time
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import product
from pathlib import Path
from select import select
from tempfile import TemporaryDirectory
from typing import NamedTuple

from app.workspace import Workspace
from benchmarks.memory import megabytes_with_workers
from benchmarks.projects import SIZES, Copies
from benchmarks.scale.figures import Figure
from benchmarks.scale.opening import Cost
from benchmarks.scale.working import LONGEST_STALL_MS, MOST_MEGABYTES

RELEASE = "3ea56a6"
ROOT = Path(__file__).parents[2]
_OPENING = Path(__file__).with_name("opening.py")
_SAMPLE_SECONDS = 0.1
COMMANDS = {
    "export cases": ("export", "cases", "-o", "cases.csv"),
    "export pairs": ("export", "pairs", "-o", "pairs.csv"),
    "web report": ("report", "-o", "report.html"),
    "workbook": ("report", "-o", "report.xlsx"),
}
# The released code builds its own projects, since it cannot open a newer format.
_BUILD = """import sys; from pathlib import Path; from benchmarks.projects import Copies
for size in (1, 10, 100): Copies(Path(sys.argv[1]), Path(sys.argv[2])).project(size)"""


class Finished(NamedTuple):
    output: str
    seconds: float
    processor_seconds: float
    """Its workers' too."""
    megabytes: float


class Side:
    """A checkout with its copies of the projects, and a home in which nothing is scored yet."""

    def __init__(self, checkout: Path, projects: Sequence[Path], folder: Path) -> None:
        self._checkout, self._folder = checkout, folder
        folder.mkdir()
        for project in projects:
            path = Path(shutil.copy(project, folder))
            if checkout == ROOT:
                Workspace.open(path).close()
        self._run(checkout / "main.py", "--help")

    def command(self, size: int, name: str, *arguments: str) -> Finished:
        return self._run(self._checkout / "main.py", name, f"{size}x.tribuna", *arguments)

    def pages(self, *pages: str, again: bool = False) -> tuple[Cost, Finished]:
        """Open pages in one window at 100x. Return what the last cost, and the whole process."""
        done = self._run(_OPENING, self._checkout, "100x.tribuna", *pages, fresh=not again)
        return Cost(*json.loads(done.output)[pages[-1]]), done

    def _run(self, *arguments: object, fresh: bool = True) -> Finished:
        home = self._folder / "home"
        if fresh:
            shutil.rmtree(home / "derived", ignore_errors=True)
        # Without this, the window would open on the page where it was closed.
        (home / "preferences.json").unlink(missing_ok=True)
        environment = os.environ | {"TRIBUNA_HOME": str(home), "PYTHONDONTWRITEBYTECODE": ""}
        command, started = [sys.executable, *map(str, arguments)], time.perf_counter()
        with subprocess.Popen(
            command, cwd=self._folder, env=environment, stdout=subprocess.PIPE, text=True
        ) as process:
            assert process.stdout
            together = 0.0
            while not select([process.stdout], [], [], _SAMPLE_SECONDS)[0]:
                together = max(together, megabytes_with_workers(process.pid))
            output = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        assert not status, command
        alone = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        return Finished(output, seconds, usage.ru_utime + usage.ru_stime, max(alone, together))


def figures(copies: Copies) -> Iterator[Figure]:
    with TemporaryDirectory() as scratch:
        checkout, projects = Path(scratch, "checkout"), copies.folder.resolve() / RELEASE
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(checkout, filter="data")
        build = [sys.executable, "-c", _BUILD, str(copies.corpus.resolve()), str(projects)]
        subprocess.run(build, cwd=checkout, check=True)
        paths = [projects / f"{size}x.tribuna" for size in SIZES]
        then = Side(checkout, paths, Path(scratch, "then"))
        now = Side(ROOT, paths, Path(scratch, "now"))
        for (size, most), (title, command) in product(((1, None), (10, 1 / 3)), COMMANDS.items()):
            done, before = (side.command(size, *command) for side in (now, then))
            yield Figure(f"{title}, {size}x", done.seconds, "s", before.seconds, most)
            yield _processor_time(done, before)
        for page in ("compare", "errors"):
            (first, done), (again, _) = now.pages(page), now.pages(page, again=True)
            released, before = then.pages(page)
            yield Figure(f"{page}, 100x", first.seconds, "s", released.seconds, 1 / 3)
            yield _processor_time(done, before)
            yield Figure(f"{page}, 100x, again", again.seconds, "s", released.seconds, 1 / 20)
            stall = max(first.stall, again.stall)
            yield Figure(f"{page}, 100x: longest stall", stall, "ms", most=LONGEST_STALL_MS)
            yield Figure(f"{page}, 100x: peak memory", done.megabytes, "MB", most=MOST_MEGABYTES)


def _processor_time(now: Finished, then: Finished) -> Figure:
    title = f"  in processor time, over {os.cpu_count()} cores"
    return Figure(title, now.processor_seconds, "s", then.processor_seconds)
