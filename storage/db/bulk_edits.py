"""Changes that reach many debates at once: to a layer, or to a label scheme.

Each gives the debates that it touches a new revision, which is what makes caches and signatures
follow it.
"""

from collections.abc import Collection

from sqlalchemy import delete, func, insert, literal, select, update

from argumentation.scheme import LabelScheme
from base.changes import Change
from storage.db.layers import Layer, annotated_debates
from storage.db.project import Project, now
from storage.db.revisions import scheme_id
from storage.db.schema import corpus as t


def rename_layer(project: Project, layer: Layer, name: str, description: str, author: str) -> None:
    with project.write(Change.GOLD | Change.RUNS) as connection:
        touched = None if layer.is_reference else annotated_debates(project, layer.name)
        connection.execute(update(t.layers).where(t.layers.c.id == layer.id).values(name=name))
        _revise(project, touched, description, author)


def delete_layer(project: Project, layer: Layer, description: str, author: str) -> None:
    with project.write(Change.GOLD | Change.RUNS) as connection:
        _revise(project, annotated_debates(project, layer.name), description, author)
        connection.execute(delete(t.layers).where(t.layers.c.id == layer.id))


def set_reference(project: Project, layer: Layer, description: str, author: str) -> None:
    with project.write(Change.GOLD | Change.RUNS) as connection:
        connection.execute(update(t.layers).values(is_reference=t.layers.c.id == layer.id))
        _revise(project, None, description, author)


def set_scheme(
    project: Project, debates: Collection[int], scheme: LabelScheme, description: str, author: str
) -> None:
    with project.write(Change.GOLD | Change.DEBATES) as connection:
        chosen = update(t.debates).where(t.debates.c.id.in_(debates))
        connection.execute(chosen.values(scheme_id=scheme_id(connection, scheme)))
        _revise(project, debates, description, author)


def spans_by_label(project: Project, debates: Collection[int]) -> dict[str, int]:
    """Return how many spans have each label, in every layer."""
    c = t.spans.c
    query = select(c.label, func.count()).where(c.debate_id.in_(debates), c.until.is_(None))
    with project.read() as connection:
        return {label: spans for label, spans in connection.execute(query.group_by(c.label))}  # noqa: C416


def _revise(
    project: Project, debates: Collection[int] | None, description: str, author: str
) -> None:
    """Give the debates a new revision; None stands for every debate."""
    c = t.debates.c
    chosen = [] if debates is None else [c.id.in_(debates)]
    entries = select(c.id, c.revision, literal(description), literal(author), literal(now()))
    columns = ["debate_id", "number", "description", "author", "created"]
    with project.write(Change.GOLD) as connection:
        connection.execute(update(t.debates).where(*chosen).values(revision=c.revision + 1))
        connection.execute(insert(t.revisions).from_select(columns, entries.where(*chosen)))
