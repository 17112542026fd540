"""Everything that is doubtful in the reference gold, or was repaired when it was read."""

from collections.abc import Iterator

from app.tables import TEXT, WHOLE, Row, Selection
from argumentation.audit import audit

COLUMNS = {"debate": TEXT, "utterance": WHOLE, "kind": TEXT, "message": TEXT, "corpus": TEXT}


def rows(selection: Selection) -> Iterator[Row]:
    for debate in selection.debates():
        for finding in audit(debate):
            yield debate.name, finding.utterance, finding.kind, finding.message, debate.corpus
