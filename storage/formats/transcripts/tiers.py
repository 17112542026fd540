"""Transcripts in tiers: ELAN documents and Praat TextGrids."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from argumentation import findings
from argumentation.debate import Debate
from base.i18n import later, tr
from storage.formats import limits
from storage.formats.format import FileFormat, InputFile
from storage.formats.text import LINE_END, fault, few_lines, folded, other_file, shortened, tidy
from storage.formats.times import seconds
from storage.formats.transcripts.building import Segment, joined, transcript
from storage.formats.transcripts.subtitles import turns_of_cues

_NOT_SPEECH = re.compile(
    r"(?:^|_)(?:comm?ent|notes?(?:_|$)|notas?(?:_|$)|obs(?:_|$|erv)|marker|gloss|transla|tradu"
    r"|phon|fone|gest|ref(?:_|$)|noise|ruido)"
)
_LEFT_OUT = later("These tiers were taken for speech: {read}. These were left out: {others}.")
_ONE_TIER = later("All the speech is in the tier “{name}”, which was taken for one speaker.")
_UNALIGNED = later("Annotations that are not aligned in time have no times of their own: {n}.")
_CUT_SHORT = later("The last tier ends before the recording does. The file may be cut short.")


@dataclass
class _Tier:
    name: str
    participant: str
    units: list[Segment]
    is_dependent: bool = False

    @cached_property
    def words(self) -> Counter[str]:
        return Counter(re.findall(r"[^\W\d_]+", " ".join(u.text for u in self.units).lower()))

    @cached_property
    def stretches(self) -> list[tuple[float, float]]:
        return sorted((u.start, u.end) for u in self.units if u.start is not None and u.end)

    @cached_property
    def duration(self) -> float:
        return sum(end - start for start, end in self.stretches)


def _read_elan(file: InputFile) -> list[Debate]:
    from pympi.Elan import Eaf

    if file.xml.tag != "ANNOTATION_DOCUMENT":  # This also holds the file to the limits on XML.
        raise other_file(file.path, tr("This is not an ELAN document."))
    file.options.encoding = ""  # pympi goes by the file's own declaration.
    try:
        document = Eaf(str(file.path), suppress_version_warning=True)
        tiers = [_elan_tier(document, name) for name in document.tiers]
    # pympi raises a bare Exception, or whatever a missing attribute leads to.
    except Exception as error:
        cause = tr("This ELAN document is damaged. Open it in ELAN and save it again.")
        raise fault(file.path, cause) from error
    return _read_tiers(file, tiers)


def _elan_tier(document: Any, name: str) -> _Tier:
    aligned, referring, attributes, _ = document.tiers[name]
    texts = {key: a[2] for key, a in aligned.items()} | {key: a[1] for key, a in referring.items()}
    units = [Segment("", text, *_elan_times(document, key)) for key, text in texts.items()]
    # Under a tier of utterance ids, as Toolbox has it, the speech is in a dependent tier.
    parent = attributes.get("PARENT_REF", "")
    is_dependent = bool(parent) and not _NOT_SPEECH.search(folded(parent))
    return _Tier(tidy(name), tidy(attributes.get("PARTICIPANT", "")), units, is_dependent)


def _elan_times(document: Any, key: str) -> tuple[float | None, float | None]:
    """Return an annotation's times, or those of the one that it refers to."""
    for _ in range(limits.NESTING):
        aligned, referring, *_ = document.tiers[document.annotations[key]]
        if key in aligned:
            start, end = (seconds(document.timeslots[slot], 0.001) for slot in aligned[key][:2])
            return start, end
        key = referring[key][0]
    return None, None


def _read_textgrid(file: InputFile) -> list[Debate]:
    from praatio.utilities.textgrid_io import parseTextgridStr

    text = LINE_END.sub("\n", few_lines(file.path, file.text)).strip() + "\n"
    if "TextGrid" not in text[:200]:
        raise other_file(file.path, tr("This is not a TextGrid in Praat's text format."))
    try:
        written = parseTextgridStr(text, includeEmptyIntervals=True)["tiers"]
        tiers = [_praat_tier(tier) for tier in written if tier["class"] == "IntervalTier"]
        last = written[-1]
        intervals = last["entries"] if last["class"] == "IntervalTier" else ()
        if intervals and float(intervals[-1][1]) < last["xmax"] - 0.001:
            file.note(findings.DOUBT, _CUT_SHORT)
    # praatio reads by position, so damage raises errors of almost any type.
    except Exception as error:
        raise fault(file.path, tr("The file is damaged or cut short.")) from error
    return _read_tiers(file, tiers)


def _praat_tier(tier: dict[str, Any]) -> _Tier:
    units = [
        Segment("", text, seconds(float(a)), seconds(float(b))) for a, b, text in tier["entries"]
    ]
    return _Tier(tidy(tier["name"]), "", units)


def _read_tiers(file: InputFile, tiers: list[_Tier]) -> list[Debate]:
    """Read the chosen tiers as speakers, with their units in the order of time."""
    for tier in tiers:
        tier.units = [
            replace(u, text=" ".join(u.text.split())) for u in tier.units if u.text.strip()
        ]
    tiers = [tier for tier in tiers if tier.units]
    names = file.chosen_tiers([tier.name for tier in tiers], [t.name for t in _speech(tiers)])
    chosen = [tier for tier in tiers if tier.name in names]
    if others := [tier.name for tier in tiers if tier.name not in names]:
        kind = findings.LEFT_OUT if file.choices.tiers else findings.DOUBT
        read, rest = (shortened(", ".join(listed), 300) for listed in (names, others))
        file.note(kind, _LEFT_OUT, read=read, others=rest)
    units = _in_order(chosen)
    if unaligned := sum(unit.start is None or unit.end is None for unit in units):
        file.note(findings.BAD_TIME, _UNALIGNED, n=unaligned)
    if len(chosen) == 1 and not chosen[0].participant:
        noted = len(file.findings)
        turns = turns_of_cues(file, [replace(unit, speaker="") for unit in units])
        if any(turn.speaker for turn in turns):
            return transcript(file, turns)
        del file.findings[noted:]
        file.note(findings.DOUBT, _ONE_TIER, name=chosen[0].name)
    return transcript(file, joined(file, units, are_cues=True))


def _in_order(tiers: Sequence[_Tier]) -> list[Segment]:
    """Return all units by their start. One without a time follows the one before it in its tier."""
    placed = []
    for tier in tiers:
        time = 0.0
        for unit in tier.units:
            time = time if unit.start is None else unit.start
            placed.append((time, replace(unit, speaker=tier.participant or tier.name)))
    return [unit for _, unit in sorted(placed, key=lambda pair: pair[0])]


def _speech(tiers: Sequence[_Tier]) -> list[_Tier]:
    """Choose the tiers of speech: of parallel ones, the one with the longest units."""
    worded = [tier for tier in tiers if tier.words and not tier.is_dependent]
    likely = [tier for tier in worded if not _NOT_SPEECH.search(folded(tier.name))] or worded
    longest = max((tier.duration for tier in likely), default=0) or 1
    kept: list[_Tier] = []
    for tier in sorted(likely, key=lambda t: (-round(t.duration / longest, 1), len(t.units))):
        if not any(_are_parallel(tier, other) for other in kept[: limits.COLUMNS]):
            kept.append(tier)
    return kept


def _are_parallel(first: _Tier, second: _Tier) -> bool:
    """Tell whether two tiers cover the same time, or have the same words at the same time."""
    if first.participant and second.participant and first.participant != second.participant:
        return False
    shared, at = 0.0, 0
    for start, end in first.stretches:
        while at < len(second.stretches) and second.stretches[at][1] <= start:
            at += 1
        for other_start, other_end in second.stretches[at : at + 500]:
            if other_start >= end:
                break
            shared += min(end, other_end) - max(start, other_start)
    if shared > 0.9 * max(first.duration, second.duration):
        return True
    words = (first.words & second.words).total()
    fewest = min(first.words.total(), second.words.total())
    return shared > 0.9 * min(first.duration, second.duration) and words > max(0.9 * fewest, 3)


ELAN = FileFormat("elan", later("ELAN"), (".eaf",), _read_elan, is_transcript=True)
TEXTGRID = FileFormat(
    "textgrid", later("Praat TextGrid"), (".textgrid",), _read_textgrid, is_transcript=True
)
