"""Reporting: the web report and the workbook at 100x, on a project that has never been scored."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.projects import Copies
from benchmarks.scale.figures import Figure
from benchmarks.scale.waiting import COMMANDS, ROOT, Side
from benchmarks.scale.working import MOST_MEGABYTES


def figures(copies: Copies) -> Iterator[Figure]:
    with TemporaryDirectory() as scratch:
        side = Side(ROOT, [copies.project(100)], Path(scratch, "now"))
        yield from _command(side, "web report")
        cost, done = side.pages("compare", "errors", "report")
        title = "web report, in a window with Compare and Errors"
        yield Figure(title, cost.seconds, "s")
        yield Figure("  peak memory", done.megabytes, "MB", most=MOST_MEGABYTES)
        yield from _command(side, "workbook")


def _command(side: Side, title: str) -> Iterator[Figure]:
    done = side.command(100, *COMMANDS[title])
    yield Figure(title, done.seconds, "s")
    yield Figure("  peak memory", done.megabytes, "MB", most=MOST_MEGABYTES)
