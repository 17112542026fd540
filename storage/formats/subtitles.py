"""Turns from subtitles (.srt, .vtt), as speech recognisers and meeting programs write them."""

import html
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from base.i18n import tr
from storage.formats.text import LINE_END, fault, few_lines, line_fault, read_text, tidy
from storage.formats.turns import is_name, speaker_prefix

_TIME = r"((?:\d{1,3}:)?\d{1,2}:\d{1,2}(?:[.,]\d{1,3})?)"
_TIMING = re.compile(rf"\s*+{_TIME}\s*+-->\s*+{_TIME}")
_VOICE = re.compile(r"<v(?:\.[^\s>]{1,80})?\s([^>]{1,200})>")
_MARKUP = re.compile(
    r"(?i)</?(?:[biuvc]|font|ruby|rt|lang)(?:[.\s][^<>]{0,200})?>|<\d[\d:.]{4,12}>|\{\\[^{}]{0,80}\}"
)
_BRACKETED = re.compile(r"[\[(]((?i:speaker|falante|orador)[ _]?\w{1,3})[\])]\s*")
_CHANGE = re.compile(r">>\s*|[-–]\s+")
_PAUSE_SECONDS = 2
_LONG_TURN = 1000


class _Line(NamedTuple):
    start: float
    end: float
    speaker: str
    changes: bool
    """Whether it marks a new voice, named or not."""
    words: str


def read_subtitles(path: Path) -> list[tuple[str, str]]:
    """(speaker, text). Cues are joined until the speaker changes, or else until a pause."""
    turns: list[tuple[str, list[str]]] = []
    size, end = 0, 0.0
    for line in _spoken(_cues(path)):
        if turns and _goes_on(turns[-1][0], turns[-1][1][-1], size, line.start - end, line):
            turns[-1][1].append(line.words)
        else:
            turns.append((line.speaker, [line.words]))
            size = 0
        size, end = size + len(line.words), line.end
    return [(speaker, " ".join(words)) for speaker, words in turns]


def _goes_on(speaker: str, last: str, size: int, pause: float, line: _Line) -> bool:
    if line.speaker or line.changes:
        return bool(speaker) and line.speaker == speaker
    if speaker:
        return True
    if last[-1] in ".!?…":
        return pause < _PAUSE_SECONDS and size < _LONG_TURN
    # Some recognisers write no punctuation at all.
    return size < _LONG_TURN or (pause < _PAUSE_SECONDS and size < 2 * _LONG_TURN)


def _cues(path: Path) -> Iterator[tuple[float, float, list[str]]]:
    lines = LINE_END.split(few_lines(path, read_text(path)))
    timings = [(index, match) for index, line in enumerate(lines) if (match := _TIMING.match(line))]
    for number, line in enumerate(lines, 1):
        if "-->" in line and re.match(r"\s*+\d++:", line) and not _TIMING.match(line):
            raise line_fault(path, number, tr("The times of this subtitle cannot be read."))
    if not timings:
        raise fault(path, tr("The file holds no subtitles."))
    limits = [index for index, _ in timings] + [len(lines) + 1]
    for (_, match), (index, following) in zip(timings, pairwise(limits), strict=True):
        body = _body(lines[index + 1 : following], is_last=following > len(lines))
        yield _seconds(match[1]), _seconds(match[2]), body


def _body(lines: list[str], is_last: bool) -> list[str]:
    """Without the next cue's number or name, and without notes."""
    named = len(lines) > 1 and not lines[-2].strip() and any(map(str.strip, lines[:-2]))
    if not is_last and lines and (named or lines[-1].strip().isdigit()):
        lines = lines[:-1]
    blocks = re.split(r"\n[ \t]*\n", "\n".join(lines))
    kept = [own for own in blocks if not re.match(r"\s*(NOTE|STYLE|REGION)\b", own)]
    return [line for block in kept for line in block.split("\n") if line.strip()]


def _seconds(time: str) -> float:
    parts = reversed(time.replace(",", ".").split(":"))
    return sum(float(part) * pow(60.0, place) for place, part in enumerate(parts))


def _spoken(cues: Iterator[tuple[float, float, list[str]]]) -> Iterator[_Line]:
    last, rolling = None, False
    for start, end, body in cues:
        lines = [line for raw in body if (line := _line(start, end, raw)).words or line.speaker]
        # Rolling captions, known by their word times, open each cue with the line before.
        rolling = rolling or any(re.search(r"<\d\d:", raw) and "<c>" in raw for raw in body)
        if rolling and lines and lines[0].words == last:
            lines = lines[1:]
        speaker = ""
        for line in lines:
            speaker = line.speaker or speaker
            if line.words:
                yield line._replace(speaker=speaker)
                speaker, last = "", line.words


def _line(start: float, end: float, raw: str) -> _Line:
    voice = _VOICE.search(raw)
    words = " ".join(html.unescape(_MARKUP.sub("", raw)).split())
    change = _CHANGE.match(words)
    words = words[change.end() :] if change else words
    name, skip = speaker_prefix(words)
    if voice:
        name, skip = tidy(html.unescape(voice[1])), 0
    elif not is_name(name):
        bracketed = _BRACKETED.match(words)
        name, skip = (bracketed[1], bracketed.end()) if bracketed else ("", 0)
    return _Line(start, end, name, bool(change), words[skip:])
