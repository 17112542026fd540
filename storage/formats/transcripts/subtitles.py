"""Turns from subtitles (.srt, .vtt), as speech recognisers and meeting programs write them."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from argumentation.debate import Debate
from base.i18n import tr
from storage.formats.format import FileFormat, InputFile
from storage.formats.text import LINE_END, fault, few_lines, line_fault, tidy
from storage.formats.transcripts.plain import transcript
from storage.formats.turns import is_name, speaker_prefix

_TIME = r"(?:\d++:)?\d\d?:\d\d?[.,]\d{1,3}"
_TIMING = re.compile(rf"\s*+{_TIME}\s*+-->\s*+{_TIME}")
_BROKEN_TIMING = re.compile(r"\s*+\d++:.*-->")
_NOT_SPEECH = re.compile(r"(NOTE|STYLE|REGION)\b")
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


def _read(file: InputFile) -> Debate:
    """Join the cues into turns until the speaker changes, or else until a pause."""
    turns: list[tuple[str, list[str]]] = []
    size, end = 0, 0.0
    for line in _spoken(_cues(file)):
        if turns and _goes_on(turns[-1][0], turns[-1][1][-1], size, line.start - end, line):
            turns[-1][1].append(line.words)
        else:
            turns.append((line.speaker, [line.words]))
            size = 0
        size, end = size + len(line.words), line.end
    return transcript(file.path, [(speaker, " ".join(words)) for speaker, words in turns])


def _goes_on(speaker: str, last: str, size: int, pause: float, line: _Line) -> bool:
    if line.speaker or line.changes:
        return bool(speaker) and line.speaker == speaker
    if speaker:
        return True
    if last[-1] in ".!?…":
        return pause < _PAUSE_SECONDS and size < _LONG_TURN
    # Some recognisers write no punctuation at all.
    return size < _LONG_TURN or (pause < _PAUSE_SECONDS and size < 2 * _LONG_TURN)


def _cues(file: InputFile) -> Iterator[tuple[float, float, list[str]]]:
    import webvtt

    lines = LINE_END.split(few_lines(file.path, file.text))
    for number, line in enumerate(lines, 1):
        if _BROKEN_TIMING.match(line) and not _TIMING.match(line):
            raise line_fault(file.path, number, tr("The times of this subtitle cannot be read."))
    cues = webvtt.from_string("\n".join(_as_webvtt(lines))).captions
    if len(cues) < sum(bool(_TIMING.match(line)) for line in lines):
        raise fault(file.path, tr("The times of this subtitle cannot be read."))
    if not cues:
        raise fault(file.path, tr("The file holds no subtitles."))
    for cue in cues:
        yield _seconds(cue.start), _seconds(cue.end), cue.lines


def _as_webvtt(lines: list[str]) -> Iterator[str]:
    """Yield SubRip or loose WebVTT as strict WebVTT, whose parser drops words outside a cue."""
    yield from ("WEBVTT", "")
    filled = [(at, line) for at, line in enumerate(lines) if line.strip()]
    for (before, previous), (at, line), (_, following) in zip(
        [(-2, ""), *filled], filled, [*filled[1:], (0, "")], strict=False
    ):
        after_gap = at > before + 1 and not _TIMING.match(previous)
        names_cue = _TIMING.match(following) and (after_gap or line.strip().isdigit())
        if _TIMING.match(line):
            yield line.replace(",", ".")
        elif names_cue or (at > before + 1 and _NOT_SPEECH.match(line)):
            yield from ("", line)
        else:
            yield line.replace("-->", "--&gt;")


def _seconds(time: str) -> float:
    parts = reversed(time.split(":"))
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


FORMAT = FileFormat("subtitles", (".srt", ".vtt"), _read, is_transcript=True)
