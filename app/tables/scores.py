"""Each run's scores per debate and label, with the mean and pool of each corpus."""

from collections.abc import Iterator, Sequence

from app.gold.auditing import drifted_names
from app.scoring import DebateCounts, by_corpus, count_run, row_name, signature_of
from app.tables import FIGURE, TEXT, WHOLE, Row, Selection
from argumentation.prediction import Run
from metrics.counts import FIGURES
from metrics.scores import MEAN, POOLED, Score, Scores, mean_scores, pooled_scores, scores_of

_COUNTS = ("case1", "case2", "case3", "case4", "tp", "fp", "fn", "tn")
COLUMNS = {
    "run": TEXT,
    "debate": TEXT,
    "label": TEXT,
    **dict.fromkeys(_COUNTS, WHOLE),
    **dict.fromkeys((*FIGURES, "coverage"), FIGURE),
    "signature": TEXT,
    **{f"{name}_debates": WHOLE for name in FIGURES},
    "corpus": TEXT,
    "drifted_gold": TEXT,
}


def rows(selection: Selection) -> Iterator[Row]:
    rule = selection.rule
    for run in selection.runs():
        for debates in by_corpus(count_run(selection.workspace, run, rule, selection.progress)):
            for own in debates:
                name = row_name(own.debate)
                yield from _block(selection, run, name, scores_of(own.counts), [own])
            counts = [own.counts for own in debates]
            yield from _block(selection, run, MEAN, mean_scores(counts), debates)
            yield from _block(selection, run, POOLED, pooled_scores(counts), debates)


def _block(
    selection: Selection, run: Run, name: str, scores: Scores, debates: Sequence[DebateCounts]
) -> Iterator[Row]:
    rule, ids = selection.rule, [own.debate.id for own in debates]
    signature = signature_of(run, rule, debates)
    drifted = ", ".join(drifted_names(selection.workspace, ids, rule.as_imported))
    corpus = debates[0].debate.corpus
    for label, score in scores.items():
        behind = [(score.debates or {}).get(figure) for figure in FIGURES]
        figures = _figures(score, is_mean=name == MEAN)
        yield run.name, name, label, *figures, signature, *behind, corpus, drifted


def _figures(score: Score, is_mean: bool) -> Row:
    # A mean does not follow from summed counts, so none stand beside it.
    counts = [None if is_mean else getattr(score.counts, name) for name in _COUNTS]
    return *counts, *(score.figures[name] for name in FIGURES), score.counts.coverage
