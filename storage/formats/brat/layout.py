"""Splits a brat document into utterances, at turns or paragraphs that no span crosses."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import accumulate

from argumentation import findings
from argumentation.debate import Finding, Range, Span
from argumentation.tokens import trimmed
from base.i18n import later
from storage.formats.text import BOM
from storage.formats.turns import Turn, is_dialogue, paragraphs, speaker_turns

LONG_DOCUMENT = 5000
"""In characters. An essay or an abstract is shorter, and is argued as a whole."""
_CUT = later("{name} reaches outside its utterance. It was cut to fit.")
_OUTSIDE = later("{name} lies outside every utterance. It was left out.")


def split_document(text: str, extents: Iterable[Range]) -> list[Turn]:
    """Each of the extents, which have no white space at their edges, lies within one turn."""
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
    """Whether the turns lie in the text, in the order of their numbers."""
    edges = [0, *(edge for turn in turns.values() for edge in (turn.start, turn.end)), len(text)]
    numbers = [0, *turns, 2**31]
    return edges == sorted(edges) and numbers == sorted(numbers)


def in_turns(
    text: str, spans: Mapping[str, Span], turns: Mapping[int, Turn]
) -> tuple[dict[str, Span], list[Finding]]:
    """Counts each span from its turn. Only the turns that an export recorded can cut one."""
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
