"""Ready lists, which set runs against each other. A run that gave no answer proves nothing."""

from collections import defaultdict
from collections.abc import Sequence

from app.errors.survey import DebateSurvey, Entry
from metrics.links import shared

_SAME_PASSAGE = 0.7

Group = list[Entry]
"""The runs' entries for one gold span or passage. A list shows the first that passes."""


def missed_by_all(debate: DebateSurvey, runs: Sequence[int]) -> list[Group]:
    """Gold spans that every run answered for and none matched."""
    groups: dict[str, Group] = defaultdict(list)
    for run in runs:
        for entry in debate.entries.get(run, ()):
            if entry.span is not None and entry.cause:
                groups[entry.span].append(entry)
    return [group for group in groups.values() if len(group) == len(runs)]


def proposed_by_all(debate: DebateSurvey, runs: Sequence[int]) -> list[Group]:
    """Passages that every run quotes under the same label, and that match in none."""
    quotes = [_placed_quotes(debate, run) for run in runs]
    groups: list[Group] = []
    for cell, entries in quotes[0].items() if quotes else ():
        seen: list[Entry] = []
        for entry in entries:
            alike = [[e for e in own.get(cell, ()) if _same_passage(entry, e)] for own in quotes]
            if entry not in seen and all(own and all(e.cause for e in own) for own in alike):
                groups.append([own[0] for own in alike])
                seen += alike[0]
    return groups


def fixed(debate: DebateSurvey, before: int, after: int) -> list[Group]:
    """Errors of `before` that `after` does not make: it matches the gold span, or, for a quote
    on its own, has no unmatched quote like it. With the runs swapped, these are the broken ones."""
    later = debate.entries.get(after, ())
    matched = {entry.span for entry in later if entry.cause is None}
    wrong: dict[tuple[int, str], Group] = defaultdict(list)
    for entry in later:
        if entry.cause and entry.quote is not None:
            wrong[entry.utterance, entry.label].append(entry)

    def is_fixed(entry: Entry) -> bool:
        if entry.span is not None:
            return entry.span in matched
        others = wrong.get((entry.utterance, entry.label), ())
        return debate.answered(after, entry) and not any(_touch(entry, e) for e in others)

    return [[e] for e in debate.entries.get(before, ()) if e.cause and is_fixed(e)]


def _placed_quotes(debate: DebateSurvey, run: int) -> dict[tuple[int, str], Group]:
    cells: dict[tuple[int, str], Group] = defaultdict(list)
    for entry in debate.entries.get(run, ()):
        if entry.quote_range:
            cells[entry.utterance, entry.label].append(entry)
    return cells


def _same_passage(first: Entry, second: Entry) -> bool:
    assert first.quote_range and second.quote_range
    longer = max(end - start for start, end in (first.quote_range, second.quote_range))
    return shared([first.quote_range], [second.quote_range]) > _SAME_PASSAGE * longer


def _touch(first: Entry, second: Entry) -> bool:
    """Two quotes that are both missing from the utterance are the same kind of error."""
    if first.quote_range and second.quote_range:
        return shared([first.quote_range], [second.quote_range]) > 0
    return first.quote_range == second.quote_range
