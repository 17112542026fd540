"""Each score as the scorer gave it, and beside it the same score with the verdicts applied."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from app.scoring import DebateCounts, by_corpus, count_run, row_name, signature_of
from app.tables import FIGURE, TEXT, WHOLE, Row, Selection
from app.verdicts.adjudication import count_adjudicated, judged_rows
from argumentation.prediction import Run
from metrics.counts import FIGURES, Rule
from metrics.scores import ALL, MEAN, POOLED, LabelCounts, Score, Scores, mean_scores, pooled_scores

_COUNTS = ("tp", "fp", "fn")
_SCORE = {**dict.fromkeys(_COUNTS, WHOLE), **dict.fromkeys(FIGURES, FIGURE)}
COLUMNS = {
    **dict.fromkeys(("run", "debate", "label"), TEXT),
    "verdicts": WHOLE,
    **_SCORE,
    **{f"adjudicated_{name}": kind for name, kind in _SCORE.items()},
    "signature": TEXT,
    "corpus": TEXT,
}


class _Debate(NamedTuple):
    original: DebateCounts
    adjudicated: DebateCounts
    verdicts: Counter[str]


def rows(selection: Selection) -> Iterator[Row]:
    workspace, rule = selection.workspace, selection.rule
    for run in selection.runs():
        for counted in by_corpus(count_run(workspace, run, rule, selection.progress)):
            debates = [_judged(selection, run, own) for own in selection.progress.track(counted)]
            for own in debates:
                yield from _block(run, rule, row_name(own.original.debate), pooled_scores, [own])
            yield from _block(run, rule, MEAN, mean_scores, debates)
            yield from _block(run, rule, POOLED, pooled_scores, debates)


def _judged(selection: Selection, run: Run, original: DebateCounts) -> _Debate:
    workspace, rule, info = selection.workspace, selection.rule, original.debate
    verdicts = Counter(row.label for row, _ in judged_rows(workspace, run, info.id, rule))
    return _Debate(original, count_adjudicated(workspace, run, info, rule), verdicts)


def _block(
    run: Run,
    rule: Rule,
    name: str,
    score: Callable[[Sequence[LabelCounts]], Scores],
    debates: Sequence[_Debate],
) -> Iterator[Row]:
    signature = signature_of(run, rule, [own.original for own in debates])
    corpus = debates[0].original.debate.corpus
    verdicts: Counter[str] = sum((own.verdicts for own in debates), Counter())
    adjudicated = score([own.adjudicated.counts for own in debates])
    is_mean = score is mean_scores
    for label, original in score([own.original.counts for own in debates]).items():
        figures = (*_figures(original, is_mean), *_figures(adjudicated[label], is_mean))
        count = verdicts.total() if label == ALL else verdicts[label]
        yield run.name, name, label, count, *figures, signature, corpus


def _figures(score: Score, is_mean: bool) -> Row:
    counts = [None if is_mean else getattr(score.counts, name) for name in _COUNTS]
    return *counts, *(score.figures[name] for name in FIGURES)
