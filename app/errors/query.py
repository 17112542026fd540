"""Chooses and counts the entries of a survey."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from app.errors import lists
from app.errors.survey import DebateSurvey, Entry, Survey
from app.workspace import Workspace
from argumentation.prediction import Run
from argumentation.verdicts import Mark
from argumentation.words import searchable
from base.progress import Progress
from metrics.counts import Rule

UNMATCHED = "unmatched"
NEGATION = "negation"
"""These two stand beside the causes, as filters and as columns."""

UNJUDGED, JUDGED, DISPUTED, STARRED = "unjudged", "judged", "disputed", "starred"
"""These stand beside the verdicts, as filters."""


class Listing(StrEnum):
    ERRORS = "errors"
    """With the matches that drop a negation or that someone has marked."""
    EVERYTHING = "everything"
    MISSED_BY_ALL = "missed-by-all"
    PROPOSED_BY_ALL = "proposed-by-all"
    FIXED = "fixed"
    BROKEN = "broken"

    @property
    def takes_two_runs(self) -> bool:
        return self in (Listing.FIXED, Listing.BROKEN)


@dataclass(frozen=True, slots=True)
class Query:
    """An empty filter lets everything through."""

    runs: tuple[Run, ...]
    """For fixed and broken: the earlier run and the later one."""
    listing: Listing = Listing.ERRORS
    label: str = ""
    cause: str = ""
    speaker: str = ""
    verdict: str = ""
    tag: str = ""
    text: str = ""

    @property
    def erring(self) -> tuple[Run, ...]:
        """The runs whose errors are listed."""
        if self.listing is Listing.FIXED:
            return self.runs[:1]
        return self.runs[1:] if self.listing is Listing.BROKEN else self.runs


@dataclass(slots=True)
class Tally:
    """Unmatched gold spans and quotes by cause and in all; flagged matches under NEGATION."""

    gold: Counter[str] = field(default_factory=Counter)
    quotes: Counter[str] = field(default_factory=Counter)
    pairs: Counter[str] = field(default_factory=Counter)
    """The rows of the list: a near miss is one pair, but a gold span and a quote."""

    def add(self, entry: Entry) -> None:
        if entry.cause:
            for column in (entry.cause, UNMATCHED):
                self.gold[column] += entry.span is not None
                self.quotes[column] += entry.quote is not None
                self.pairs[column] += 1
        elif entry.drops_negation:
            self.pairs[NEGATION] += 1
            self.quotes[NEGATION] += 1

    def items(self, column: str) -> int:
        return self.gold[column] + self.quotes[column]


@dataclass(frozen=True, slots=True)
class Answer:
    listed: list[Entry]
    """In reading order."""
    judged: int
    """How many of those have a verdict."""
    counted: Mapping[int, list[Entry]]
    """By run id. All filters apply but the cause, so that the other causes stay in sight."""
    tallies: Mapping[int, Tally]
    answered: Mapping[int, int]
    """By run id: how many utterances it answered under every label that it was asked for."""


def ask(
    workspace: Workspace, survey: Survey, query: Query, rule: Rule, progress: Progress
) -> Answer:
    listed: list[Entry] = []
    counted: dict[int, list[Entry]] = {run.id: [] for run in query.runs}
    tallies = {run.id: Tally() for run in query.runs}
    for debate in progress.track(survey):
        passes = _filter(workspace, debate, query, rule)
        shown = []
        for group in _groups(debate, query):
            kept = [entry for entry in group if passes(entry)]
            for entry in kept:
                counted[entry.run_id].append(entry)
                tallies[entry.run_id].add(entry)
            shown += with_cause(kept, query.cause)[:1]
        listed += _in_reading_order(shown, debate.info.scheme.names)
    answered = {
        run.id: sum(own.gaps[run.id].complete for own in survey if run.id in own.gaps)
        for run in query.runs
    }
    judged = sum(entry.mark.opinion is not None for entry in listed)
    return Answer(listed, judged, counted, tallies, answered)


def with_cause(entries: list[Entry], cause: str) -> list[Entry]:
    if cause == NEGATION:
        return [entry for entry in entries if entry.drops_negation]
    if cause == UNMATCHED:
        return [entry for entry in entries if entry.cause]
    return [entry for entry in entries if entry.cause == cause] if cause else entries


def _groups(debate: DebateSurvey, query: Query) -> Iterable[Sequence[Entry]]:
    runs = [run.id for run in query.runs]
    match query.listing:
        case Listing.MISSED_BY_ALL:
            return lists.missed_by_all(debate, runs)
        case Listing.PROPOSED_BY_ALL:
            return lists.proposed_by_all(debate, runs)
        case Listing.FIXED:
            return lists.fixed(debate, runs[0], runs[1])
        case Listing.BROKEN:
            return lists.fixed(debate, runs[1], runs[0])
    everything = query.listing is Listing.EVERYTHING
    return (
        (entry,)
        for run in runs
        for entry in debate.entries.get(run, ())
        if everything or entry.cause or entry.drops_negation or not entry.mark.is_blank
    )


def _filter(
    workspace: Workspace, debate: DebateSurvey, query: Query, rule: Rule
) -> Callable[[Entry], bool]:
    tag = query.tag.casefold()
    has_text = _text_filter(workspace, debate, query, rule) if query.text.strip() else None

    def passes(entry: Entry) -> bool:
        return (
            (not query.label or entry.label == query.label)
            and (not query.speaker or entry.speaker == query.speaker)
            and (not query.verdict or _has_verdict(entry.mark, query.verdict))
            and (not tag or tag in map(str.casefold, entry.mark.tags))
            and (has_text is None or has_text(entry))
        )

    return passes


def _has_verdict(mark: Mark, wanted: str) -> bool:
    if wanted in (JUDGED, UNJUDGED):
        return (mark.opinion is not None) == (wanted == JUDGED)
    if wanted == DISPUTED:
        return bool(mark.dissent)
    return mark.starred if wanted == STARRED else mark.verdict == wanted


def _text_filter(
    workspace: Workspace, surveyed: DebateSurvey, query: Query, rule: Rule
) -> Callable[[Entry], bool]:
    """Looks in the gold span, the quote and the note, whatever their case and accents."""
    wanted = searchable(" ".join(query.text.split()))

    def holds(text: str) -> bool:
        return wanted in searchable(" ".join(text.split()))

    debate = workspace.debate(surveyed.info.id, as_imported=rule.as_imported)
    spans = {span.key for span in debate.gold.spans if holds(debate.text_of(span))}
    quotes = {
        (run.id, number, label, at)
        for run in query.runs
        if run.id in surveyed.entries
        for number, answers in workspace.predictions(run, debate.id, rule.as_imported).items()
        for label, prediction in answers.items()
        for at, quote in enumerate(prediction.quotes)
        if holds(quote.text)
    }
    return lambda entry: (
        entry.span in spans
        or (entry.run_id, entry.utterance, entry.label, entry.quote) in quotes
        or bool(entry.mark.note and holds(entry.mark.note))
    )


def _in_reading_order(entries: list[Entry], labels: Sequence[str]) -> list[Entry]:
    order = {name: at for at, name in enumerate(labels)}
    return sorted(entries, key=lambda entry: (entry.utterance, order.get(entry.label, 0)))
