"""The JSON of speech recognisers: Whisper, WhisperX, whisper.cpp and Transformers."""

from typing import Any

from argumentation import findings
from argumentation.debate import Debate
from base.i18n import later, tr
from storage.formats.format import FileFormat, InputFile, json_text
from storage.formats.text import fault, other_file, tidy
from storage.formats.times import seconds
from storage.formats.transcripts.building import Segment, joined, transcript

_MIXED = later(
    "Segments in which the recogniser gave some words to another speaker: {n}. Each was kept "
    "whole, with the speaker of the segment."
)
_BAD_TIMES = later("Segments whose times cannot be read have none: {n}.")


def _segments(data: Any) -> list[Any] | None:
    match data:
        case {"segments": list(found)} | {"transcription": list(found)} | {"chunks": list(found)}:
            return found
        case [{"text": _, "start": _, "end": _}, *_]:
            return list(data)
    return None


def _read(file: InputFile) -> list[Debate]:
    written = _segments(file.json)
    if written is None:
        raise other_file(file.path, tr("This JSON file holds no segments of speech."))
    segments: list[Segment] = []
    mixed = untimed = 0
    for number, item in enumerate(written, 1):
        if not isinstance(item, dict) or not isinstance(item.get("text"), str):
            raise fault(file.path, tr("Segment {n} has no text.", n=number))
        speaker, (start, end) = _speaker(item), _times(item)
        words = item["words"] if isinstance(item.get("words"), list) else []
        mixed += any(_speaker(word) not in ("", speaker) for word in words)
        untimed += start is None or end is None
        if text := " ".join(json_text(item["text"]).split()):
            # After a named segment, one that diarisation gave to nobody is not that speaker's.
            is_unknown = not speaker and bool(segments) and bool(segments[-1].speaker)
            segments.append(Segment(speaker, text, start, end, new_voice=is_unknown))
    if mixed:
        file.note(findings.DOUBT, _MIXED, n=mixed)
    if untimed:
        file.note(findings.BAD_TIME, _BAD_TIMES, n=untimed)
    language = file.json.get("language") if isinstance(file.json, dict) else None
    is_code = isinstance(language, str) and len(language) == 2 and language.isalpha()
    turns = joined(file, segments, are_cues=True)
    return transcript(file, turns, language=str(language).lower() if is_code else "")


def _speaker(item: Any) -> str:
    return tidy(json_text(item.get("speaker"))) if isinstance(item, dict) else ""


def _times(item: dict[str, Any]) -> tuple[float | None, float | None]:
    match item:
        case {"offsets": {"from": start, "to": end}}:
            return seconds(start, 0.001), seconds(end, 0.001)
        case {"timestamp": [start, end]}:
            return seconds(start), seconds(end)
    return seconds(item.get("start")), seconds(item.get("end"))


FORMAT = FileFormat(
    "whisper",
    later("Whisper"),
    (".json",),
    _read,
    lambda file: _segments(file.json) is not None,
    is_transcript=True,
)
