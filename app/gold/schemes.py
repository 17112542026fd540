"""Changes the label scheme of one debate, or of a whole corpus."""

from collections.abc import Mapping

from app.gold.edits import EditConflict
from app.shell import preferences
from app.workspace import Workspace
from argumentation.scheme import LabelScheme
from base.errors import TribunaError
from base.i18n import tr_count
from storage.db import bulk_edits

Schemes = Mapping[int, LabelScheme]
"""By debate id."""


def replace_schemes(workspace: Workspace, old: Schemes, new: Schemes, description: str) -> None:
    """Give each debate its new scheme, provided that it still has the old one."""
    with workspace.project.write():
        groups: list[tuple[LabelScheme, list[int]]] = []
        for info in workspace.debates():
            if info.id not in new or info.scheme == new[info.id]:
                continue
            if info.scheme != old[info.id]:
                raise EditConflict(info.name)
            group = next((ids for scheme, ids in groups if scheme == new[info.id]), None)
            if group is None:
                groups.append((new[info.id], group := []))
            group.append(info.id)
        for scheme, ids in groups:
            check_covers_gold(workspace, ids, scheme)
            bulk_edits.set_scheme(workspace.project, ids, scheme, description, preferences.author())


def check_covers_gold(workspace: Workspace, debates: list[int], scheme: LabelScheme) -> None:
    """Spans without their label would drop out of the scores unseen."""
    for label, spans in bulk_edits.spans_by_label(workspace.project, debates).items():
        if label not in scheme.names:
            message = tr_count(
                "The label “{label}” cannot be removed: {n} gold span has it.",
                "The label “{label}” cannot be removed: {n} gold spans have it.",
                spans,
                label=label,
            )
            raise TribunaError(message)
