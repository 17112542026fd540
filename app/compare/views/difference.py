"""Is the difference between two runs real? And how far do repeats of one set-up differ?"""

from collections.abc import Sequence
from functools import partial
from itertools import combinations
from statistics import fmean, stdev

from app.blocks import Block, Paragraph, Table, TableCell, Value
from app.charts import Bars, Point, Series
from app.compare import notes
from app.compare.scored import Scored
from app.compare.trails import where
from app.compare.views import ViewOptions, parts
from app.compare.words import label_title, p_text
from app.review.trail import Trail
from argumentation.prediction import Run
from base.i18n import decimal, later, signed, tr
from metrics.arrays import FN, FP, Mask
from metrics.resampling import ALPHA, Difference, Support, Unit, holm
from metrics.scores import ALL

_SENTENCES = {
    Support.CLEAR: later(
        "{ahead} is ahead of {behind} by {gap} F1 (95% interval {low} to {high}; p {p}). Chance "
        "alone would seldom give so large a gap, so the data support that {ahead} scores higher."
    ),
    Support.BORDERLINE: later(
        "{ahead} is ahead of {behind} by {gap} F1 (95% interval {low} to {high}; p {p}). The "
        "interval and the test disagree, so this is only a hint; it needs more data."
    ),
    Support.UNCLEAR: later(
        "{ahead} is ahead of {behind} by {gap} F1 (95% interval {low} to {high}; p {p}). Chance "
        "could give such a gap: the data do not show which is better, nor that they are equal."
    ),
    Support.SAME: later("{ahead} and {behind} have the same F1 on these utterances."),
    Support.TOO_FEW: later(
        "{ahead} and {behind} differ by {gap} F1, but there are too few utterances to test that."
    ),
    Support.UNDEFINED: later(
        "The F1 of {ahead} or {behind} is undefined here, since a label has no gold span and no "
        "quote. Compare them on another label."
    ),
}


def pair_of(scored: Scored, options: ViewOptions) -> tuple[Run, Run]:
    """Return the two chosen runs. Where the second is left open, it is not the first."""
    first = scored.comparison.run(options.first)
    return first, scored.comparison.run(options.second, int(first == scored.runs[0]))


def two_runs(scored: Scored, options: ViewOptions) -> list[Block]:
    """Build the tables and the chart of the difference between two runs."""
    first, second = pair_of(scored, options)
    if first == second:
        return [Paragraph(tr("Choose two different runs."))]
    differences = scored.differences(first, second)
    names = {"first": scored.comparison.title(first), "second": scored.comparison.title(second)}
    columns = [tr("Label"), *names.values(), tr("Difference"), tr("From"), tr("To"), "p"]
    columns += [tr("First better"), tr("Second better")]
    rows = [_row(scored, first, second, label, gap) for label, gap in differences.items()]
    note = tr("The last two columns count the utterances in which that run makes fewer errors.")
    title = tr("F1 of {first} less that of {second}", **names)
    points = [
        parts.point_of(row[3], name, interval=gap.interval)
        for row, name, gap in zip(
            rows, parts.label_titles(scored), differences.values(), strict=True
        )
    ]
    return [
        Paragraph(sentence(scored, first, second, options.label)),
        Table(title, columns, rows, f"{test_note(scored)} {note}"),
        Bars(title, parts.panels(scored), [Series("", points)], signed=True),
        all_pairs(scored, options.label),
    ]


def sentence(scored: Scored, first: Run, second: Run, label: str = ALL) -> str:
    """Say in words what the difference between two runs supports."""
    gap = scored.differences(first, second)[label]
    if (gap.value or 0) < 0:
        first, second = second, first
        gap = scored.differences(first, second)[label]
    low, high = gap.interval or (None, None)
    p = p_text(gap.p)
    said = tr(
        _SENTENCES[gap.support],
        ahead=f"“{scored.comparison.title(first)}”",
        behind=f"“{scored.comparison.title(second)}”",
        gap=decimal(gap.value, 3),
        low=signed(low),
        high=signed(high),
        p=p if p.startswith("<") else f"= {p}",
    )
    return f"{label_title(scored.comparison.scheme, label)}: {said}"


def test_note(scored: Scored) -> str:
    if not scored.resampling.possible:
        return notes.resampling_note(scored)
    if scored.resampling.unit is Unit.DEBATES:
        test = tr("p is from a two-sided paired permutation test that swaps whole debates.")
    else:
        test = tr("p is from a two-sided paired permutation test that swaps utterances.")
    caveat = tr("Neither covers how a model varies between repeats.")
    return f"{notes.resampling_note(scored)} {test} {caveat}"


def all_pairs(scored: Scored, label: str = ALL) -> Table:
    """Build the table of differences between every two runs."""
    pairs = list(combinations(scored.runs, 2))
    found = [scored.differences(*pair)[label] for pair in scored.progress.track(pairs)]
    rows = [
        [
            *(parts.run_cell(scored, run) for run in pair),
            *_statistics(scored, *pair, label, gap),
            _p_cell(adjusted),
        ]
        for pair, gap, adjusted in zip(pairs, found, holm([gap.p for gap in found]), strict=True)
    ]
    columns = [tr("First"), tr("Second"), tr("Difference"), tr("From"), tr("To"), "p"]
    title = tr("Every pair of runs: {label}", label=label_title(scored.comparison.scheme, label))
    note = tr(
        "Among many tests, some come out small by chance. If you pick a pair after seeing this "
        "table, quote Holm's p, which allows for all of its rows."
    )
    if (floor := scored.resampling.smallest_p * len(pairs)) >= ALPHA and scored.resampling.possible:
        note += " " + tr(
            "With so little data and so many pairs, Holm's p cannot fall below {p}, however large "
            "a gap is. Compare fewer runs, or more debates.",
            p=p_text(min(floor, 1)),
        )
    return Table(title, [*columns, tr("Holm's p")], rows, note, "compare-tests")


def repeats(scored: Scored, _: ViewOptions) -> list[Block]:
    """Build the table and the chart of how far repeats of one set-up differ."""
    if scored.comparison.blind:
        return [Paragraph(tr("Blind mode hides which runs repeat one set-up."))]
    series = repeated(scored)
    if not series:
        advice = tr(
            "No two of these runs repeat one set-up. To see how much a model varies, ask for "
            "several repeats when you run it."
        )
        return [Paragraph(advice)]
    rows: list[list[Value]] = []
    bars = []
    for runs in series:
        name, points = _series_name(runs), []
        for label in scored.labels:
            row, point = _spread(scored, runs, label)
            rows.append([name, parts.label_cell(scored, label), *row])
            points.append(point)
        bars.append(Series(name, points))
    columns = [tr("Set-up"), tr("Label"), tr("Repeats"), tr("Mean"), tr("Standard deviation")]
    note = tr("A gap between two models that is no larger than this spread says little.")
    table = Table(
        tr("F1 over repeats"),
        [*columns, tr("Lowest"), tr("Highest")],
        rows,
        note,
        "compare-repeats",
    )
    return [table, Bars(tr("Mean F1, with the lowest and highest"), parts.panels(scored), bars)]


def repeated(scored: Scored) -> list[list[Run]]:
    series: dict[str, list[Run]] = {}
    for run in scored.runs:
        series.setdefault(run.series, []).append(run)
    return [runs for key, runs in series.items() if key and len(runs) > 1]


def _series_name(runs: Sequence[Run]) -> str:
    """Return the name of the series' first run, less the repeat's number."""
    return runs[0].name.removesuffix(f" #{runs[0].repeat}")


def _spread(scored: Scored, runs: Sequence[Run], label: str) -> tuple[list[Value], Point]:
    cells = [parts.figure_cell(scored, r, label, scored.scores(r)[label], "f1") for r in runs]
    found = [(cell.value, cell.opens) for cell in cells if isinstance(cell.value, float)]
    if not found:
        return [0, None, None, None, None], Point(None)
    values = [value for value, _ in found]
    (low, lowest), (high, highest) = (pick(found, key=lambda pair: pair[0]) for pick in (min, max))
    mean = TableCell(fmean(values), places=3, opens=lowest)
    row: list[Value] = [
        len(values),
        mean,
        TableCell(stdev(values) if values[1:] else None, places=3),
    ]
    row += [TableCell(low, places=3, opens=lowest), TableCell(high, places=3, opens=highest)]
    return row, parts.point_of(mean, _series_name(runs), interval=(low, high))


def _row(scored: Scored, first: Run, second: Run, label: str, gap: Difference) -> list[TableCell]:
    figures = [
        parts.figure_cell(scored, run, label, scored.scores(run)[label], "f1")
        for run in (first, second)
    ]
    wins = [
        TableCell(
            int(_fewer_errors(scored, *pair, label).any(axis=1).sum()),
            opens=partial(_wins, scored, *pair, label),
        )
        for pair in ((first, second), (second, first))
    ]
    statistics = _statistics(scored, first, second, label, gap)
    return [parts.label_cell(scored, label), *figures, *statistics, *wins]


def _statistics(
    scored: Scored, first: Run, second: Run, label: str, gap: Difference
) -> list[TableCell]:
    opens = partial(_wins, scored, *((second, first) if (gap.value or 0) < 0 else (first, second)))
    values = (gap.value, *(gap.interval or (None, None)))
    cells = [TableCell(value, shown=signed(value), opens=partial(opens, label)) for value in values]
    return [*cells, _p_cell(gap.p)]


def _p_cell(p: float | None) -> TableCell:
    return TableCell(p, shown=p_text(p))


def _fewer_errors(scored: Scored, run: Run, rival: Run, label: str) -> Mask:
    """Mark the cells where the run errs less. For all labels, the whole utterance must."""
    errors, other = (scored.counts(r)[:, :, FP] + scored.counts(r)[:, :, FN] for r in (run, rival))
    saved = (other - errors) * [label in (ALL, name) for name in scored.comparison.scheme.names]
    fewer: Mask = (saved > 0) & (saved.sum(axis=1, keepdims=True) > 0)
    return fewer


def _wins(scored: Scored, run: Run, rival: Run, label: str) -> Trail:
    name = tr("fewer errors than {run}", run=scored.comparison.title(rival))
    return where(scored.comparison, run, label, _fewer_errors(scored, run, rival, label), name)
