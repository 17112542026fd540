"""The one-line rule: a long turn by anyone but a moderator is one argument."""

from argumentation.debate import Debate, Range, Utterance
from base.i18n import later
from llm.baselines.base import Baseline, Found
from llm.roles import Role, labels_by_role

_DESCRIPTION = later(
    "Calls every turn of 30 words or more one argument, unless a moderator speaks."
)
FEWEST_WORDS = 30


def find(debate: Debate) -> Found:
    """Mark each long turn: as a claim, in a scheme with no containing label."""
    scheme = debate.scheme
    if not scheme.labels:
        return {}
    label = scheme.container or labels_by_role(scheme).get(Role.CLAIM, scheme.names[0])
    return {turn.number: {label: [whole(turn)]} for turn in debate.utterances if argues(turn)}


def is_moderator(turn: Utterance) -> bool:
    return turn.speaker.strip().casefold().startswith("modera")


def argues(turn: Utterance) -> bool:
    return not is_moderator(turn) and len(turn.text.split(None, FEWEST_WORDS)) >= FEWEST_WORDS


def whole(turn: Utterance) -> Range:
    return len(turn.text) - len(turn.text.lstrip()), len(turn.text.rstrip())


BASELINE = Baseline("whole-turn", _DESCRIPTION, lambda library, progress: find)
