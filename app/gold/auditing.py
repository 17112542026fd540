"""Says when scores rest on gold that has probably drifted."""

from collections.abc import Iterable

from app.workspace import Workspace
from argumentation.audit import drift_message


def drifted_names(
    workspace: Workspace, debate_ids: Iterable[int], as_imported: bool = False
) -> list[str]:
    """Return the names of the debates whose gold has drifted, among those that still exist."""
    with workspace.project.read():
        present = [key for key in dict.fromkeys(debate_ids) if workspace.version(None, key)[0]]
        summaries = (workspace.gold_summary(key, as_imported) for key in present)
        return [gold.name for gold in summaries if gold.drifted]


def drift_warning(
    workspace: Workspace, debate_ids: Iterable[int], as_imported: bool = False
) -> str:
    """Return a warning that names the drifted debates among these, or nothing."""
    return drift_message(drifted_names(workspace, debate_ids, as_imported))
