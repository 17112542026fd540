"""Reads and writes verdicts, notes, tags and stars."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Any

from sqlalchemy import bindparam, delete, insert, select

from argumentation.verdicts import Mark, Marks, Opinion, Subject, Tag, Verdict
from base.changes import Change
from storage.db.project import Project
from storage.db.schema.verdicts import tags, verdicts

_OF_DEBATE = select(verdicts).where(verdicts.c.debate_id == bindparam("debate"))
_ONE = (verdicts.c.debate_id == bindparam("debate")) & (verdicts.c.subject == bindparam("key"))


def load_marks(project: Project, debate_id: int) -> Marks:
    with project.read() as connection:
        rows = connection.execute(_OF_DEBATE, {"debate": debate_id})
        return {read_subject(row.subject): _mark(row) for row in rows}


def all_marks(project: Project) -> dict[int, Marks]:
    """Return the marks by debate id, for the debates that have any."""
    with project.read() as connection:
        marked = connection.scalars(select(verdicts.c.debate_id).distinct()).all()
        return {debate_id: load_marks(project, debate_id) for debate_id in marked}


def save_marks(project: Project, marks: Mapping[int, Marks]) -> None:
    """Replace these subjects' marks, all or none. A blank mark removes the stored one."""
    with project.write(Change.VERDICTS) as connection:
        for debate_id, in_debate in marks.items():
            for subject, mark in in_debate.items():
                key = subject_key(subject)
                connection.execute(delete(verdicts).where(_ONE), {"debate": debate_id, "key": key})
                if not mark.is_blank:
                    row = {"debate_id": debate_id, "subject": key, **asdict(mark)}
                    connection.execute(insert(verdicts), row)


def load_tags(project: Project) -> list[Tag]:
    with project.read() as connection:
        return [Tag(*row) for row in connection.execute(select(tags).order_by(tags.c.name))]


def save_tags(project: Project, defined: Iterable[Tag]) -> None:
    """Replace all definitions of tags."""
    with project.write(Change.VERDICTS) as connection:
        connection.execute(delete(tags))
        for tag in defined:
            connection.execute(insert(tags), asdict(tag))


def subject_key(subject: Subject) -> str:
    """Return the stored form of a subject. Without `instead`, it is that of the first release."""
    return json.dumps(subject if subject.instead else subject[:-1])


def read_subject(key: str) -> Subject:
    return Subject(*json.loads(key))


def _mark(row: Any) -> Mark:
    opinion = _opinion(row.opinion) if row.opinion else None
    return Mark(opinion, row.note, tuple(row.tags), row.starred, tuple(map(_opinion, row.others)))


def _opinion(data: dict[str, Any]) -> Opinion:
    return Opinion(**{**data, "verdict": Verdict(data["verdict"])})
