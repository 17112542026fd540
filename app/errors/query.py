"""Chooses and counts the pairs of the index."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from app.errors import lists
from app.errors.index import DebatePairs, IndexedPair, ProjectPairs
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
        """Return the runs whose errors are listed."""
        if self.listing is Listing.FIXED:
            return self.runs[:1]
        return self.runs[1:] if self.listing is Listing.BROKEN else self.runs


@dataclass(slots=True)
class CauseCounts:
    """Unmatched gold spans and quotes by cause and in all; flagged matches under NEGATION."""

    gold: Counter[str] = field(default_factory=Counter)
    quotes: Counter[str] = field(default_factory=Counter)
    pairs: Counter[str] = field(default_factory=Counter)
    """The rows of the list: a near miss is one pair, but a gold span and a quote."""

    def add(self, pair: IndexedPair) -> None:
        if pair.cause:
            for column in (pair.cause, UNMATCHED):
                self.gold[column] += pair.span is not None
                self.quotes[column] += pair.quote is not None
                self.pairs[column] += 1
        elif pair.drops_negation:
            self.pairs[NEGATION] += 1
            self.quotes[NEGATION] += 1

    def items(self, column: str) -> int:
        return self.gold[column] + self.quotes[column]


@dataclass(frozen=True, slots=True)
class QueryResult:
    listed: list[IndexedPair]
    """In reading order."""
    judged: int
    """How many of those have a verdict."""
    counted: Mapping[int, list[IndexedPair]]
    """By run id. All filters apply but the cause, so that the other causes stay in sight."""
    by_cause: Mapping[int, CauseCounts]
    answered: Mapping[int, int]
    """By run id: how many utterances it answered under every label that it was asked for."""


def run_query(
    workspace: Workspace, debates: ProjectPairs, query: Query, rule: Rule, progress: Progress
) -> QueryResult:
    listed: list[IndexedPair] = []
    counted: dict[int, list[IndexedPair]] = {run.id: [] for run in query.runs}
    by_cause = {run.id: CauseCounts() for run in query.runs}
    for debate in progress.track(debates):
        passes = _filter(workspace, debate, query, rule)
        shown = []
        for group in _groups(debate, query):
            kept = [pair for pair in group if passes(pair)]
            for pair in kept:
                counted[pair.run_id].append(pair)
                by_cause[pair.run_id].add(pair)
            shown += with_cause(kept, query.cause)[:1]
        listed += _in_reading_order(shown, debate.info.scheme.names)
    answered = {
        run.id: sum(debate.gaps[run.id].complete for debate in debates if run.id in debate.gaps)
        for run in query.runs
    }
    judged = sum(pair.mark.opinion is not None for pair in listed)
    return QueryResult(listed, judged, counted, by_cause, answered)


def with_cause(pairs: list[IndexedPair], cause: str) -> list[IndexedPair]:
    if cause == NEGATION:
        return [pair for pair in pairs if pair.drops_negation]
    if cause == UNMATCHED:
        return [pair for pair in pairs if pair.cause]
    return [pair for pair in pairs if pair.cause == cause] if cause else pairs


def _groups(debate: DebatePairs, query: Query) -> Iterable[Sequence[IndexedPair]]:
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
        (pair,)
        for run in runs
        for pair in debate.pairs.get(run, ())
        if everything or pair.cause or pair.drops_negation or not pair.mark.is_blank
    )


def _filter(
    workspace: Workspace, debate: DebatePairs, query: Query, rule: Rule
) -> Callable[[IndexedPair], bool]:
    tag = query.tag.casefold()
    has_text = _text_filter(workspace, debate, query, rule) if query.text.strip() else None

    def passes(pair: IndexedPair) -> bool:
        return (
            (not query.label or pair.label == query.label)
            and (not query.speaker or pair.speaker == query.speaker)
            and (not query.verdict or _has_verdict(pair.mark, query.verdict))
            and (not tag or tag in map(str.casefold, pair.mark.tags))
            and (has_text is None or has_text(pair))
        )

    return passes


def _has_verdict(mark: Mark, wanted: str) -> bool:
    if wanted in (JUDGED, UNJUDGED):
        return (mark.opinion is not None) == (wanted == JUDGED)
    if wanted == DISPUTED:
        return bool(mark.dissent)
    return mark.starred if wanted == STARRED else mark.verdict == wanted


def _text_filter(
    workspace: Workspace, indexed: DebatePairs, query: Query, rule: Rule
) -> Callable[[IndexedPair], bool]:
    """Return a test of the gold span, the quote and the note that ignores case and accents."""
    wanted = searchable(" ".join(query.text.split()))

    def holds(text: str) -> bool:
        return wanted in searchable(" ".join(text.split()))

    debate = workspace.debate(indexed.info.id, as_imported=rule.as_imported)
    spans = {span.key for span in debate.gold.spans if holds(debate.text_of(span))}
    quotes = {
        (run.id, number, label, at)
        for run in query.runs
        if run.id in indexed.pairs
        for number, answers in workspace.predictions(run, debate.id, rule.as_imported).items()
        for label, prediction in answers.items()
        for at, quote in enumerate(prediction.quotes)
        if holds(quote.text)
    }
    return lambda pair: (
        pair.span in spans
        or (pair.run_id, pair.utterance, pair.label, pair.quote) in quotes
        or bool(pair.mark.note and holds(pair.mark.note))
    )


def _in_reading_order(pairs: list[IndexedPair], labels: Sequence[str]) -> list[IndexedPair]:
    order = {name: at for at, name in enumerate(labels)}
    return sorted(pairs, key=lambda pair: (pair.utterance, order.get(pair.label, 0)))
