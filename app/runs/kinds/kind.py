"""What makes one kind of run differ from another."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from app.workspace import Workspace
from argumentation.prediction import Run
from base.progress import Progress
from llm.job import Job
from storage.db.project import Project


@dataclass(frozen=True, slots=True)
class KindOfRun:
    job: Callable[[Workspace, Run], Job]
    """Gives the items, their prompts and their reader; also for a run that is not stored yet."""
    baselines: Mapping[str, str]
    """Description templates by name."""
    run_baseline: Callable[[Workspace, Run, Progress, Callable[[], object]], None]
    """Stores what a baseline run lacks, calling the last argument as it does."""
    count: Callable[[Project, int], tuple[int, int]]
    """Counts a run's answered items, and the unreadable ones among them."""
    coverage: str
    """A template that says how many (`n`) of the `total` items are answered."""
    unreadable: Callable[[int], str]
    """Says how many items have an unreadable answer."""
    page: str
    """The view that shows its results."""
    tables: tuple[str, ...]
    """The exported tables that hold its results, the one with its scores first."""
