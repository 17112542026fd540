"""The tables of scores and of cases."""

from collections.abc import Iterator, Sequence

from app.gold.auditing import drifted_names
from app.scoring import DebateCounts, by_corpus, count_run, row_name, signature_of
from app.tables import ExportTable, Selection
from argumentation.prediction import Run
from argumentation.viewing import is_stale
from base.i18n import later
from metrics.counts import FIGURES, Rule, case_of, count
from metrics.matching import Cell
from metrics.scores import MEAN, POOLED, Score, Scores, mean_scores, pooled_scores, scores_of
from storage.exports.sheets import Row

_COUNTS = ("case1", "case2", "case3", "case4", "tp", "fp", "fn", "tn")


def _score_rows(selection: Selection) -> Iterator[Row]:
    """Yield each run's scores per debate and label, with the mean and pool of each corpus."""
    rule = selection.rule
    for run in selection.runs():
        for debates in by_corpus(count_run(selection.workspace, run, rule, selection.progress)):
            for counted in debates:
                name = row_name(counted.debate)
                yield from _block(selection, run, name, scores_of(counted.counts), [counted])
            counts = [counted.counts for counted in debates]
            yield from _block(selection, run, MEAN, mean_scores(counts), debates)
            yield from _block(selection, run, POOLED, pooled_scores(counts), debates)


def _block(
    selection: Selection, run: Run, name: str, scores: Scores, debates: Sequence[DebateCounts]
) -> Iterator[Row]:
    rule, ids = selection.rule, [counted.debate.id for counted in debates]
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


SCORES = ExportTable(
    "scores",
    later("Precision, recall and F1 per run, debate and label"),
    (
        *("run", "debate", "label", *_COUNTS, *FIGURES, "coverage", "signature"),
        *(f"{name}_debates" for name in FIGURES),
        *("corpus", "drifted_gold"),
    ),
    _score_rows,
    scored=True,
)


def _case_rows(selection: Selection) -> Iterator[Row]:
    workspace, rule = selection.workspace, selection.rule
    for run in selection.runs():
        for debate in selection.debates(run):
            cells = workspace.matched(run, debate.id, rule.as_imported).cells
            answers = workspace.predictions(run, debate.id, rule.as_imported)
            for number in sorted(debate.gold.annotated):
                stale = int(is_stale(answers.get(number, {}), debate.utterance(number)))
                for label, by_utterance in cells.items():
                    place = (run.name, debate.name, number, label)
                    yield *place, *_case_figures(by_utterance[number], rule), stale, debate.corpus


def _case_figures(cell: Cell, rule: Rule) -> Row:
    if not cell.status.answered:
        # Unscored is not zero.
        return cell.status.value, None, cell.gold, *[None] * 6
    counted = count(cell, rule)
    counts = (counted.tp, counted.fp, counted.fn, counted.tn, counted.f1)
    return cell.status.value, case_of(cell), cell.gold, cell.predicted, *counts


CASES = ExportTable(
    "cases",
    later("The case and counts of each utterance and label"),
    (
        *("run", "debate", "utterance", "label", "status", "case", "gold", "predicted"),
        *("tp", "fp", "fn", "tn", "f1", "old_text", "corpus"),
    ),
    _case_rows,
    scored=True,
)
