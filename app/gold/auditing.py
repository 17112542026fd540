"""Says when scores rest on gold that has probably drifted."""

from collections.abc import Iterable
from weakref import WeakKeyDictionary

from app.memo import Memo
from app.workspace import Workspace
from argumentation.audit import drift_message, has_drift
from storage.db.debates import debate_revision

_DRIFTED: WeakKeyDictionary[Workspace, Memo[str]] = WeakKeyDictionary()


def drifted_names(
    workspace: Workspace, debate_ids: Iterable[int], as_imported: bool = False
) -> list[str]:
    """Return the names of the debates whose gold has drifted, checking each revision once."""
    memo = _DRIFTED.setdefault(workspace, Memo(50_000))

    def name_if_drifted(debate_id: int) -> str:
        def check() -> str:
            debate = workspace.debate(debate_id, as_imported=as_imported)
            return debate.name if has_drift(debate) else ""

        revision = debate_revision(workspace.project, debate_id)
        return "" if revision is None else memo.get((debate_id, as_imported), revision, check)

    with workspace.project.read():
        return list(filter(None, map(name_if_drifted, dict.fromkeys(debate_ids))))


def drift_warning(
    workspace: Workspace, debate_ids: Iterable[int], as_imported: bool = False
) -> str:
    """Return a warning that names the drifted debates among these, or nothing."""
    return drift_message(drifted_names(workspace, debate_ids, as_imported))
