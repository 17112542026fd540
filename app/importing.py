"""Brings corpus files into a project: all that was asked for, or nothing."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from app.workspace import Workspace
from argumentation.errors import TribunaError
from argumentation.i18n import tr_count
from argumentation.progress import Progress
from storage.formats import FORMATS, SUFFIXES, Reading, read_paths
from storage.revisions import add_debate

__all__ = ["FORMATS", "SUFFIXES", "ImportReport", "import_into", "import_paths", "store_reading"]


@dataclass
class ImportReport:
    debate_ids: list[int] = field(default_factory=list)
    """Of all the debates in the files, new or not."""
    new_ids: list[int] = field(default_factory=list)
    summary: str = ""
    warnings: list[str] = field(default_factory=list)


def import_paths(
    workspace: Workspace,
    paths: Sequence[Path],
    progress: Progress | None = None,
    format: str | None = None,
    layer: str | None = None,
) -> ImportReport:
    """With `layer`, the files are another annotator's gold for debates of the project."""
    return store_reading(workspace, read_paths(paths, format, progress), progress, layer)


def store_reading(
    workspace: Workspace,
    reading: Reading,
    progress: Progress | None = None,
    layer: str | None = None,
) -> ImportReport:
    report = ImportReport(warnings=list(reading.warnings))
    with workspace.project.write():
        known = {info.name: info.id for info in workspace.debates()}
        for _, debate in (progress or Progress()).track(reading.debates):
            if debate.name not in known:
                known[debate.name] = add_debate(workspace.project, debate)
                report.new_ids.append(known[debate.name])
            report.debate_ids.append(known[debate.name])
    report.summary = tr_count("Imported {n} debate.", "Imported {n} debates.", len(report.new_ids))
    return report


def import_into(
    project: Path,
    paths: Sequence[Path],
    progress: Progress | None = None,
    format: str | None = None,
    layer: str | None = None,
) -> ImportReport:
    """As `import_paths`, into a project file that is created only if the import succeeds."""
    reading = read_paths(paths, format, progress)
    is_new = not project.exists()
    try:
        with Workspace.open(project, create=not layer) as workspace:
            return store_reading(workspace, reading, progress, layer)
    except BaseException:
        if is_new:
            _remove_if_empty(project)
        raise


def _remove_if_empty(project: Path) -> None:
    """Another program may have begun to use the new file in the meantime."""
    with suppress(TribunaError), Workspace.open(project) as workspace:
        if workspace.debates():
            return
    with suppress(OSError):
        project.unlink()
