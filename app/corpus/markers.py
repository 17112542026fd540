"""What discourse markers open, and how well runs do on spans with and without one."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np
import regex

from app.blocks import Block, Paragraph, Table, TableCell, Value, label_cell
from app.charts import Bars, Point, Series
from app.corpus.concordance import Hits, Position, Query
from app.corpus.marker_lists import marker_lists
from app.corpus.openings import share_cell
from app.corpus.outcomes import Outcome, ScoredStretch, scored_stretches
from app.corpus.reading import Options, Scope, Source
from app.estimates import estimate_text, method_text
from app.review.trail import Trail
from argumentation.searching import Finder, Folded, first_word, lowered
from base.i18n import tr
from base.progress import Progress
from metrics.jackknife import Floats, Unit, estimate

_PRECISION, _RECALL = (Outcome.MATCH, Outcome.FALSE_POSITIVE), (Outcome.FOUND, Outcome.MISSED)
_HEAD_CHARACTERS = 120
_UNANNOTATED = None

MarkerCounts = Counter[tuple[int, str | None]]
"""A marker's occurrences by the index of a source and the label that they open; under "", all."""


def count_markers(scope: Scope, progress: Progress) -> dict[tuple[str, str], MarkerCounts]:
    """Return the counts of each marker that occurs, by language and marker."""
    finders = _finders(scope)
    found: dict[tuple[str, str], MarkerCounts] = defaultdict(Counter)
    for info in progress.track(scope.debates):
        transcript = scope.transcript(info)
        folded = Folded(transcript.texts, accents=True)
        labellings = [scope.labelling(source, info) for source in scope.sources]
        for finder in finders[info.language]:
            for at, start, _ in finder.find(folded, progress):
                counts = found[info.language, finder.words]
                counts[0, ""] += 1
                for source, labelling in enumerate(labellings):
                    if (stretches := labelling.get(transcript.numbers[at])) is None:
                        counts[source, _UNANNOTATED] += 1
                    elif opened := [s for s in stretches if start <= s.first and s.opens_at(start)]:
                        counts.update({(source, stretch.label) for stretch in opened})
    return found


def markers_view(scope: Scope, options: Options, progress: Progress) -> list[Block]:
    """Build the table of how often each marker opens each label, in the gold and in each run."""
    counted = count_markers(scope, progress)
    if not counted:
        return [Paragraph(tr("No marker of the list occurs in these debates. Edit the list."))]
    gaps = any(label is _UNANNOTATED for counts in counted.values() for _, label in counts)
    labels: list[str | None] = [*scope.labels, *[_UNANNOTATED] * gaps]

    def importance(key: tuple[str, str]) -> tuple[int, int]:
        counts = counted[key]
        opened = [n for (_, label), n in counts.items() if label and options.label in ("", label)]
        return -sum(opened), -counts[0, ""]

    rows = [
        row
        for key in sorted(counted, key=importance)[: options.most]
        for row in _marker_rows(scope, *key, counted[key], labels)
    ]
    titles = [scope.label(name).title() if name else tr("Not annotated") for name in labels]
    note = tr(
        "Each figure counts the marker's occurrences that are the first words of a span, with "
        "their share of all its occurrences. Accents count here: porquê is not porque."
    )
    if options.most and len(counted) > options.most:
        note += " " + tr("These are the {n} markers that open the most spans.", n=options.most)
    columns = [tr("Marker"), tr("Labels from"), tr("Occurrences"), *titles]
    return [Table(tr("What each marker opens"), columns, rows, note, sheet="markers")]


def _marker_rows(
    scope: Scope, language: str, marker: str, counts: MarkerCounts, labels: Sequence[str | None]
) -> Iterator[list[Value]]:
    several = len({info.language for info in scope.debates}) > 1
    query, total = Query(marker, accents=True, language=language * several), counts[0, ""]
    for at, source in enumerate(scope.sources):
        style = TableCell(None, bold=not at, colour="muted" * bool(at), opens=Hits(scope, query))
        row: list[Value] = [replace(style, value=marker), source.title, replace(style, value=total)]
        for label in labels:
            position = Position.OPENING if label else Position.UNANNOTATED
            narrowed = replace(query, position=position, label=label or "", source=source.id)
            row.append(replace(share_cell(counts[at, label], total), opens=Hits(scope, narrowed)))
        yield row


class MarkerTest:
    """Tells whether a span or a quote opens with one of its language's markers."""

    def __init__(self, scope: Scope) -> None:
        self._patterns = {
            language: regex.compile("|".join(finder.pattern.pattern for finder in finders))
            for language, finders in _finders(scope).items()
            if finders
        }

    def __call__(self, item: ScoredStretch) -> bool:
        pattern, text = self._patterns.get(item.debate.language), item.stretch.text_in(item.turn)
        if pattern is None or (start := first_word(text)) is None:
            return False
        head = lowered(text[start : start + _HEAD_CHARACTERS])
        return pattern.match(head, concurrent=False) is not None


def count_outcomes(scope: Scope, source: Source, progress: Progress) -> tuple[Unit, Floats]:
    """Count a run's outcomes by unit, label, marker (without, with) and outcome."""
    has_marker, labels = MarkerTest(scope), list(scope.labels)
    debates: dict[int, Counter[tuple[int, int, bool, int]]] = defaultdict(Counter)
    for item in scored_stretches(scope, source, progress):
        # Turns are kept apart only while there may be too few debates to leave out.
        counts = debates[item.debate.id]
        turn = item.utterance if Unit.of(len(debates)) is Unit.UTTERANCES else 0
        counts[turn, labels.index(item.stretch.label), has_marker(item), item.outcome] += 1
    unit = Unit.of(len(debates))
    sums: dict[object, Floats] = defaultdict(lambda: np.zeros((len(labels), 2, len(Outcome))))
    for debate, counts in debates.items():
        for (turn, label, marked, outcome), count in counts.items():
            key = debate if unit is Unit.DEBATES else (debate, turn)
            sums[key][label, int(marked), outcome] += count
    return unit, np.array(list(sums.values())).reshape(-1, len(labels), 2, len(Outcome))


def marker_scores_view(scope: Scope, options: Options, progress: Progress) -> list[Block]:
    """Build each run's precision and recall on what opens with a marker, and on the rest."""
    if len(scope.sources) < 2:
        return [Paragraph(tr("Choose at least one run to see this."))]
    rows: list[list[Value]] = []
    series, methods = [], []
    for source in scope.sources[1:]:
        unit, counts = count_outcomes(scope, source, progress)
        methods.append(method_text(unit, len(counts)))
        for at, label in enumerate(scope.labels):
            if options.label in ("", label) and counts[:, at].any():
                table_rows, points = _label_scores(scope, source, label, counts[:, at])
                rows += table_rows
                series.append(Series(f"{source.title} · {scope.label(label).title()}", points))
    if not rows:
        return [Paragraph(tr("These runs answered no annotated utterance with a span or a quote."))]
    note = tr(
        "Precision is that of the quotes which open with a marker, or do not; recall that of the "
        "gold spans. Counts are pooled over all the annotated utterances that each run answered."
    )
    title = tr("Precision and recall with and without a marker")
    note = " ".join([note, *dict.fromkeys(methods)])
    columns = [tr("Run"), tr("Label"), tr("Opening"), tr("Quotes"), tr("Precision")]
    columns += [tr("Gold spans"), tr("Recall")]
    panels = (
        tr("Precision, with"),
        tr("Precision, without"),
        tr("Recall, with"),
        tr("Recall, without"),
    )
    return [
        Table(title, columns, rows, note, sheet="marker-scores"),
        Bars(title, [(name, "") for name in panels], series),
    ]


def _label_scores(
    scope: Scope, source: Source, label: str, counts: Floats
) -> tuple[list[list[Value]], list[Point]]:
    """Return a run's rows for one label, with a marker and without, and the chart's points."""
    rows: dict[bool, list[Value]] = {
        marked: [source.title, label_cell(scope.label(label)), _opening_title(marked)]
        for marked in (True, False)
    }
    points = []
    for outcomes, marked in product((_PRECISION, _RECALL), rows):
        units = counts[:, int(marked)][:, list(outcomes)]
        found = estimate(units, lambda sums: sums[0] / sums.sum() if sums.sum() else None)
        right, total = int(units[:, 0].sum()), int(units.sum())
        tip = tr("{n} of {total}", n=right, total=total)
        opens = partial(_behind, scope, source, label, outcomes, marked)
        shown = estimate_text(found) if total else ""
        rows[marked] += [
            TableCell(total, opens=opens),
            TableCell(found.value, shown=shown, tip=tip, opens=opens),
        ]
        points.append(Point(found.value, found.interval, tip, opens))
    return list(rows.values()), points


def _opening_title(marked: bool) -> str:
    return tr("With a marker") if marked else tr("Without a marker")


def _behind(
    scope: Scope, source: Source, label: str, outcomes: Sequence[Outcome], marked: bool
) -> Trail:
    has_marker = MarkerTest(scope)
    places = [
        scope.place(source, item.debate, item.utterance, item.stretch)
        for item in scored_stretches(scope, source, Progress())
        if item.stretch.label == label and item.outcome in outcomes and has_marker(item) == marked
    ]
    return Trail(f"{scope.label(label).title()} · {_opening_title(marked)}", tuple(places))


def _finders(scope: Scope) -> Mapping[str, list[Finder]]:
    lists = marker_lists(scope.corpus.workspace)
    languages = {info.language for info in scope.debates}
    return {code: [Finder(m, accents=True) for m in lists.get(code, ())] for code in languages}
