"""What the lists and filters of the Errors view offer, in the user's words."""

from typing import NamedTuple

from app.errors import query
from app.errors.index import ProjectPairs
from app.errors.query import Listing
from app.verdicts.wording import cause_title
from argumentation.verdicts import Verdict, clean_tags
from base.i18n import later, tr
from metrics.causes import Cause
from storage.db.debates import natural_order

Choices = list[tuple[str, str]]

_LISTINGS = {
    Listing.ERRORS: later("Errors"),
    Listing.MISSED_BY_ALL: later("Missed by every run"),
    Listing.PROPOSED_BY_ALL: later("Proposed by every run, but not in the gold"),
    Listing.FIXED: later("Fixed between two runs"),
    Listing.BROKEN: later("Broken between two runs"),
    Listing.EVERYTHING: later("Errors and matches"),
}


class Offered(NamedTuple):
    """The choices that depend on the project."""

    labels: Choices
    speakers: Choices
    tags: Choices


def listing_title(listing: Listing) -> str:
    return tr(_LISTINGS[listing])


def listings() -> Choices:
    return [(listing_title(listing), listing.value) for listing in _LISTINGS]


def causes() -> Choices:
    found = [(cause_title(cause), cause.value) for cause in Cause]
    return [*found, (tr("Drops a negation"), query.NEGATION)]


def verdicts() -> Choices:
    return [
        (tr("Not judged yet"), query.UNJUDGED),
        (tr("Judged"), query.JUDGED),
        *((verdict.words(), verdict.value) for verdict in Verdict),
        (tr("In disagreement"), query.DISPUTED),
        (tr("Starred for the report"), query.STARRED),
    ]


def offered_by(debates: ProjectPairs) -> Offered:
    labels = {
        label.name: label.title() for debate in debates for label in debate.info.scheme.labels
    }
    speakers: set[str] = set()
    tags: set[str] = set()
    for debate in debates:
        for pairs in debate.pairs.values():
            speakers.update([pair.speaker for pair in pairs])
            tags.update([tag for pair in pairs for tag in pair.mark.tags])
    return Offered(
        [(title, name) for name, title in labels.items()],
        [(speaker, speaker) for speaker in sorted(filter(None, speakers), key=natural_order)],
        [(tag, tag) for tag in clean_tags(sorted(tags, key=natural_order))],
    )
