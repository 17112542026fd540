"""The whole-turn rule, plus components that open with a discourse marker."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator

from argumentation.debate import Debate, Range, Utterance
from argumentation.scheme import LabelScheme
from base.i18n import later
from llm.baselines.base import Baseline, Found
from llm.baselines.whole_turn import argues, is_moderator, whole
from llm.roles import Role, labels_by_role

_DESCRIPTION = later(
    "The whole-turn rule, plus components that start at markers such as “eu acho”, “porque” "
    "and “for example”."
)
FEWEST_WORDS = 5

_MARKERS = {
    Role.THESIS: "em conclusão|concluindo|em resumo|(?:para|pra) concluir|"
    "in conclusion|to conclude|to sum up|in summary|all in all",
    Role.CLAIM: "(?:eu )?(?:não )?(?:acho|acredito|creio|penso|defendo|concordo|discordo)|"
    "na minha (?:opinião|visão)|(?:no|do) meu ponto de vista|(?:a|ao) meu ver|portanto|por isso|"
    "i (?:do not |don['’]t |strongly )?(?:think|believe|agree|disagree)|in my (?:opinion|view)|"
    "therefore|thus|hence|consequently|that is why",
    Role.PREMISE: "porque|pois|já que|visto que|uma vez que|dado que|afinal|"
    "because|since|given that|after all|moreover|furthermore",
    Role.EVIDENCE: "por exemplo|um exemplo|de acordo com|segundo (?:o|a|os|as|um|uma)|"
    "(?:uma pesquisa|um estudo|um levantamento)|no caso d[aeo]s?|"
    "for example|for instance|according to|(?:a study|a survey|studies show|research shows)",
}
_ROLES = list(_MARKERS)
# Text is stored as it was read, so accents may be composed or not.
_GROUPS = re.sub(
    "[à-ü]",
    lambda letter: f"(?:{letter[0]}|{unicodedata.normalize('NFD', letter[0])})",
    "|".join(f"({cue})" for cue in _MARKERS.values()),
)
# Looking ahead for a letter spares trying every marker at the end of each word too.
_MARKER = re.compile(rf"\b(?=\w)(?:{_GROUPS})\b".replace(" ", r"\s+"))
_SENTENCE_END = re.compile(r"(?<!\.)[.?!](?=\s|$)|\n")


def find(debate: Debate) -> Found:
    labels = labels_by_role(debate.scheme)
    return {turn.number: _spans(turn, debate.scheme, labels) for turn in debate.utterances}


def _spans(turn: Utterance, scheme: LabelScheme, labels: dict[Role, str]) -> dict[str, list[Range]]:
    if is_moderator(turn) or (scheme.container and not argues(turn)):
        return {}
    found: dict[str, list[Range]] = defaultdict(list)
    if scheme.container:
        found[scheme.container].append(whole(turn))
    for role, place in marked_stretches(turn.text):
        if role in labels:
            found[labels[role]].append(place)
    return found


def _markers(text: str) -> list[re.Match[str]]:
    # Far faster than a pattern that ignores case. Only İ would lower to two characters.
    return list(_MARKER.finditer(text.replace("İ", "i").lower()))


def marker_roles(text: str) -> set[Role]:
    return {_ROLES[marker.lastindex - 1] for marker in _markers(text) if marker.lastindex}


def marked_stretches(text: str) -> Iterator[tuple[Role, Range]]:
    """Yield the stretch from each marker to the end of its sentence, or to the next marker."""
    markers = _markers(text)
    limits = [marker.start() for marker in markers[1:]] + [len(text)]
    for marker, limit in zip(markers, limits, strict=False):
        stop = _SENTENCE_END.search(text, marker.end(), limit)
        stretch = text[marker.start() : stop.end() if stop else limit].rstrip()
        if marker.lastindex and len(stretch.split()) >= FEWEST_WORDS:
            yield _ROLES[marker.lastindex - 1], (marker.start(), marker.start() + len(stretch))


BASELINE = Baseline("cues", _DESCRIPTION, lambda library, progress: find)
