"""Reads the bare turns of a debate quickly, for a search through many debates."""

import json

from storage.db.project import Project

_HELD = "WHERE debate_id = :debate AND since <= :at AND (until IS NULL OR until > :at)"
_TURNS = f"SELECT number, speaker, text FROM utterances {_HELD} ORDER BY number"
_ORDER = f"SELECT numbers FROM turn_orders {_HELD}"


def load_turns(project: Project, debate_id: int, revision: int) -> list[tuple[int, str, str]]:
    """Return each turn's number, speaker and text at a revision, in the order spoken."""
    where = {"debate": debate_id, "at": revision}
    with project.read() as connection:
        rows = connection.exec_driver_sql(_TURNS, where).all()
        order = connection.exec_driver_sql(_ORDER, where).scalar()
    turns = {number: (number, speaker, text) for number, speaker, text in rows}
    return [turns[number] for number in json.loads(order or "[]") or turns]
