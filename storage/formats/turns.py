"""Finds the turns and the paragraphs of running text."""

import re
from collections import Counter
from typing import NamedTuple

from argumentation.tokens import trimmed
from storage.formats.text import tidy

_LINE = re.compile(r"[^\r\n]+")
_TIME = r"[\[(]?\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d+)?[\])]?"
_STAMP = re.compile(rf"[\s\ufeff]*+(?:{_TIME}(?: *(?:-->|[-–]) *{_TIME}\]?)?[ \t–-]*+)?")
_NAME = re.compile(
    r"[\[*]{0,2}(?P<name>[^\W\d_][\w\u0300-\u036f .'’()ºª-]{0,48}?)[\]*]{0,2}"
    rf"(?:[ \t]+{_TIME})?[ \t\xa0]?:(?:\*\*)?(?:\s+|$|(?=[^\W\d]))"
)
_PARTICLES = {"de", "da", "do", "das", "dos", "e", "van", "von", "of", "the"}


class Turn(NamedTuple):
    speaker: str
    opening: int
    """Where its line starts, before the speaker's name."""
    start: int
    end: int


def speaker_prefix(line: str) -> tuple[str, int]:
    """The name in `[00:12] Ana: words`, if there is one, and where the words start."""
    stamp = _STAMP.match(line)
    match = _NAME.match(line, stamp.end() if stamp else 0)
    return (tidy(match["name"]), match.end()) if match else ("", 0)


def is_name(name: str) -> bool:
    """`Ana da Silva` and `Debatedor 2` are; `Eu penso assim`, even before a colon, is not."""
    words = [word for word in name.split() if word not in _PARTICLES and word[0] != "("]
    return 0 < len(words) <= 5 and not any(word[0].islower() for word in words)


def speaker_turns(text: str) -> list[Turn]:
    """A line without a name goes on with the turn before it. Empty if no line has a name."""
    lines = [(line, *speaker_prefix(line[0])) for line in _LINE.finditer(text) if line[0].strip()]
    uses = Counter(name for _, name, _ in lines)
    turns: list[Turn] = []
    for line, name, skip in lines:
        if name and (
            is_name(name) or (len(name.split()) <= 2 and (uses[name] > 1 or not uses[""]))
        ):
            turns.append(Turn(name, line.start(), line.start() + skip, line.end()))
        elif turns:
            turns[-1] = turns[-1]._replace(end=line.end())
        else:
            turns.append(Turn("", line.start(), line.start(), line.end()))
    return [_trim(text, turn) for turn in turns] if any(turn.speaker for turn in turns) else []


def is_dialogue(turns: list[Turn]) -> bool:
    """Speakers come back; the headings of an abstract, which look like them, do not."""
    names = [turn.speaker for turn in turns if turn.speaker]
    return len(names) > len(set(names))


def paragraphs(text: str) -> list[Turn]:
    """A line that stops in the middle of a sentence was wrapped, and goes on in the next."""
    found: list[Turn] = []
    for line in _LINE.finditer(text):
        if not line[0].strip("\ufeff \t\xa0"):
            continue
        turn = _trim(text, Turn("", line.start(), *line.span()))
        if found and _goes_on(text, found[-1].end, turn.start):
            found[-1] = found[-1]._replace(end=turn.end)
        else:
            found.append(turn)
    return found


def _goes_on(text: str, end: int, start: int) -> bool:
    gap = text[end:start]
    return max(gap.count("\n"), gap.count("\r")) < 2 and text[end - 1] not in '.!?…>"”'


def _trim(text: str, turn: Turn) -> Turn:
    first = turn.start + text.startswith("\ufeff", turn.start)
    start, end = trimmed(text, first, turn.end) or (turn.end, turn.end)
    return turn._replace(start=start, end=end)
