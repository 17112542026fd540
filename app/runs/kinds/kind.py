"""What makes one kind of run differ from another."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from app.workspace import Workspace
from argumentation.prediction import Run, RunKind, Targets
from base.progress import Progress
from llm.job import Job


class Coverage(NamedTuple):
    items: int
    answered: int
    unreadable: int
    """How many of the answered items."""


@dataclass(frozen=True, slots=True)
class KindOfRun:
    title: str
    """A template for `tr`, as are `task` and `coverage`."""
    task: str
    """What the model is to do."""
    job: Callable[[Workspace, Run], Job]
    """Gives the items, their prompts and their reader; also for a run that is not stored yet."""
    baselines: Mapping[str, str]
    """Description templates by name."""
    run_baseline: Callable[[Workspace, Run, Progress, Callable[[], object]], None]
    """Stores what a baseline run lacks, calling the last argument as it does."""
    count: Callable[[Workspace, Run], Coverage]
    coverage: str
    """A template that says how many (`n`) of the `total` items are answered."""
    unreadable: Callable[[int], str]
    """Says how many items have an unreadable answer."""
    page: str
    """The view that shows its results."""
    tables: tuple[str, ...]
    """The exported tables that hold its results, the one with its scores first."""
    freeze: Callable[[Workspace, str, Iterable[int], bool], dict[str, Any]] | None = None
    """Gives a strategy's prompts for these debates as JSON data, with the screen if asked for.

    None for a kind whose runs are not made of a strategy and debates.
    """
    strategy: str = ""
    """The one to use if none is chosen."""
    compared: bool = True
    """Whether Compare scores it."""
    screens: bool = False
    """Whether it can ask “Screen first”."""
    builds_on: RunKind | None = None
    """The kind of run whose findings it can be given in place of the gold."""
    check: Callable[[Workspace, Run, Targets], None] = lambda workspace, run, targets: None
    """Raises if a planned run would have nothing to work on."""
