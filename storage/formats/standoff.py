"""Gold that is kept apart from its text: the text that offsets count, and its utterances."""

import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

from argumentation import findings
from argumentation.debate import Finding, Range, Span
from argumentation.tokens import trimmed
from base.i18n import later, tr
from storage.formats.format import InputFile
from storage.formats.text import BOM, LINE_END, decode, fault, few_lines, read_bytes
from storage.formats.turns import Turn, is_dialogue, paragraphs, speaker_turns

_RESAVED = later(
    "The offsets count other line ends, accents or a byte order mark than the text file has. "
    "The text was read as they count it."
)
LONG_DOCUMENT = 5000
"""In characters. An essay or an abstract is shorter, and is argued as a whole."""
_CUT = later("{name} reaches outside its utterance. It was cut to fit.")
_OUTSIDE = later("{name} lies outside every utterance. It was left out.")


def read_counted_text(
    annotations: InputFile, path: Path, misfits: Callable[[str], int]
) -> tuple[str, list[Finding]]:
    """Return the text as it is, or as another program saves it if the offsets then fit better."""
    if not path.exists():
        cause = tr("Its text, {name}, is not in the same folder.", name=path.name)
        raise fault(annotations.path, cause)
    text = few_lines(path, decode(path, read_bytes(path), annotations.choices.encoding))
    best = min(_savings(text), key=misfits) if misfits(text) else text
    return best, [] if best == text else [Finding(findings.REPAIRED, None, _RESAVED)]


def _savings(text: str) -> Iterator[str]:
    """Yield the text as programs save it. The text itself comes first, so that it wins a tie."""
    for form in dict.fromkeys([text, *(unicodedata.normalize(f, text) for f in ("NFC", "NFD"))]):
        for lines in dict.fromkeys([form, LINE_END.sub("\n", form), LINE_END.sub("\r\n", form)]):
            yield lines
            yield lines[1:] if lines.startswith(BOM) else BOM + lines


def split_document(text: str, extents: Iterable[Range]) -> list[Turn]:
    """Split the text at turns or paragraphs, so that each trimmed extent lies within one."""
    turns = speaker_turns(text)
    if not is_dialogue(turns):
        turns = paragraphs(text) if len(text) > LONG_DOCUMENT else []
    if not turns:
        return [Turn("", 0, int(text.startswith(BOM)), len(text.rstrip()))]
    ordered = sorted(extents)
    starts = [start for start, _ in ordered]
    reach = [0, *accumulate((end for _, end in ordered), max)]
    joined: list[Turn] = []
    for turn in turns:
        if joined and reach[bisect_left(starts, turn.opening)] > turn.opening:
            joined[-1] = joined[-1]._replace(end=turn.end)
        elif reach[bisect_left(starts, turn.start)] > turn.opening:
            # A span takes in the speaker's name, which therefore stays in the text.
            joined.append(turn._replace(start=turn.opening))
        else:
            joined.append(turn)
    return joined


def is_layout(text: str, turns: Mapping[int, Turn]) -> bool:
    """Tell whether the turns lie in the text, in the order of their numbers."""
    edges = [0, *(edge for turn in turns.values() for edge in (turn.start, turn.end)), len(text)]
    numbers = [0, *turns, 2**31]
    return edges == sorted(edges) and numbers == sorted(numbers)


def in_turns(
    text: str, spans: Mapping[str, Span], turns: Mapping[int, Turn]
) -> tuple[dict[str, Span], list[Finding]]:
    """Count each span from its turn. Only the turns that an export recorded can cut one."""
    numbers, ends = list(turns), [turn.end for turn in turns.values()]
    moved: dict[str, Span] = {}
    found: list[Finding] = []
    for span in {span.key: span for span in spans.values()}.values():
        number = numbers[min(bisect_right(ends, span.start), len(ends) - 1)]
        first, last = turns[number].start, turns[number].end
        inside = (trimmed(text, max(start, first), min(end, last)) for start, end in span.ranges)
        pieces = tuple(filter(None, inside))
        if not pieces:
            found.append(Finding(findings.LEFT_OUT, number, _OUTSIDE, {"name": span.name}))
            continue
        if pieces != span.ranges:
            found.append(Finding(findings.REPAIRED, number, _CUT, {"name": span.name}, span.key))
        ranges = tuple((start - first, end - first) for start, end in pieces)
        moved[span.key] = replace(span, utterance=number, ranges=ranges)
    return {name: moved[span.key] for name, span in spans.items() if span.key in moved}, found
