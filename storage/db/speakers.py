"""Reads and writes who the speakers are, and the project's own lists of discourse markers."""

from collections.abc import Mapping, Sequence

from sqlalchemy import bindparam, delete, func, insert, select

from argumentation.speakers import Identity, Speaker
from base.changes import Change
from storage.db.project import Project
from storage.db.schema.corpus import utterances
from storage.db.schema.speakers import marker_lists, speakers

_FORGET = delete(speakers).where(
    speakers.c.debate_id == bindparam("debate_id"), speakers.c.name == bindparam("name")
)


def load_identities(project: Project) -> dict[Speaker, Identity]:
    """Return what the user has said of each speaker."""
    with project.read() as connection:
        rows = connection.execute(select(speakers))
        return {Speaker(*row[:2]): Identity(*row[2:]) for row in rows}


def save_identities(project: Project, identities: Mapping[Speaker, Identity]) -> None:
    """Replace these speakers' identities. An empty one removes the stored one."""
    rows = [
        dict(zip(speakers.c.keys(), (*speaker, *identity), strict=True))
        for speaker, identity in identities.items()
        if any(identity)
    ]
    with project.write(Change.SPEAKERS) as connection:
        if identities:
            connection.execute(_FORGET, [speaker._asdict() for speaker in identities])
        if rows:
            connection.execute(insert(speakers), rows)


def count_turns(project: Project) -> list[tuple[int, str, int]]:
    """Return each debate's id with each name that speaks in it, and that name's turns."""
    c = utterances.c
    query = select(c.debate_id, c.speaker, func.count()).where(c.until.is_(None))
    with project.read() as connection:
        rows = connection.execute(query.group_by(c.debate_id, c.speaker))
        return [(debate_id, name, turns) for debate_id, name, turns in rows]


def load_marker_lists(project: Project) -> dict[str, list[str]]:
    """Return the lists that the user has edited, by language."""
    with project.read() as connection:
        return {row.language: row.markers for row in connection.execute(select(marker_lists))}


def save_marker_lists(project: Project, lists: Mapping[str, Sequence[str]]) -> None:
    """Replace all the edited lists."""
    with project.write(Change.MARKERS) as connection:
        connection.execute(delete(marker_lists))
        for language, markers in lists.items():
            connection.execute(insert(marker_lists), {"language": language, "markers": markers})
