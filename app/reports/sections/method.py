"""How the figures were made, and from which runs."""

from app.blocks import Block, Paragraph, Section, Table, Value
from app.compare import notes
from app.compare.baselines import is_stored
from app.compare.scored import Scored
from app.reports.sections import Context
from app.runs.facts import method_of
from app.runs.summary import Summaries
from app.sets.record import scope_note, seal_record
from argumentation.prediction import BASELINE, LAYER, Run
from base.i18n import tr
from llm.baselines import BASELINES
from metrics.counts import Counting


def method_section(context: Context) -> Section | None:
    scored = context.scored
    if scored is None:
        return None
    if not len(scored.comparison.rows):
        return Section(tr("Method"), [Paragraph(notes.why_empty(scored.comparison), "warning")])
    blocks: list[Block] = [
        Paragraph(notes.basis(scored)),
        *notes.cautions(scored),
        *map(Paragraph, _sets(context)),
        *map(Paragraph, _method(scored)),
        _runs(scored, Summaries(context.selection.workspace)),
        notes.signatures(scored),
    ]
    return Section(tr("Method"), blocks)


def _sets(context: Context) -> list[str]:
    workspace = context.selection.workspace
    record = seal_record(workspace, context.utterances, context.runs)
    return [text for text in (scope_note(workspace), *record) if text]


def _method(scored: Scored) -> list[str]:
    matching = tr(
        "For each utterance and label, gold spans and quotes are paired from the most similar "
        "down. Similarity is 1 less the Levenshtein distance over the longer length. A pair above "
        "the threshold is a true positive (TP), and every other quote a false positive (FP). No "
        "gold span and no quote is one true negative (TN)."
    )
    if scored.rule.counting is Counting.STRICT:
        missed = tr("Every gold span without a match is a false negative (FN).")
    else:
        missed = tr("Only a gold span that is paired with no quote is a false negative (FN).")
    figures = tr(
        "A reply that could not be read misses its gold spans. A figure whose denominator is zero "
        "is undefined, and shown as a dash. “All labels” is the mean of the labels' figures."
    )
    return [f"{matching} {missed}", figures]


def _runs(scored: Scored, summaries: Summaries) -> Table:
    columns = [tr("Run"), tr("Provider"), tr("Model"), tr("Strategy"), tr("Date"), tr("Answered")]
    rows = [_run(scored, run, summaries) for run in scored.runs]
    return Table(tr("Runs"), [*columns, tr("Details")], rows, sheet="runs")


def _run(scored: Scored, run: Run, summaries: Summaries) -> list[Value]:
    comparison = scored.comparison
    answered = comparison.answered[run.id] if is_stored(run) else len(comparison.matches.rows)
    names = (comparison.title(run), run.provider, run.model, run.strategy)
    return [*names, run.created[:10], answered, _details(run, summaries)]


def _details(run: Run, summaries: Summaries) -> str:
    if run.provider == LAYER:
        return tr("A second annotator's gold, scored like a run.")
    if run.provider == BASELINE and run.model in BASELINES:
        return tr(BASELINES[run.model])
    return method_of(summaries.of(run))
