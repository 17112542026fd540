"""Splits a brat document into utterances, at turns or paragraphs that no span crosses."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate

from argumentation.debate import Range
from storage.formats.text import BOM
from storage.formats.turns import Turn, is_dialogue, paragraphs, speaker_turns

LONG_DOCUMENT = 5000
"""In characters. An essay or an abstract is shorter, and is argued as a whole."""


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
