"""What a reader must know beside the figures: what they rest on, and what was left out."""

from collections import Counter

from app.blocks import Paragraph, Table
from app.charts import SeriesKind
from app.compare import Choice
from app.compare.comparison import Comparison
from app.compare.scored import Scored
from app.compare.words import settings_text
from app.gold.auditing import drift_warning
from argumentation.prediction import Run
from argumentation.viewing import is_stale
from base.i18n import decimal, tr, tr_count
from metrics.resampling import FEWEST_UNITS, Unit
from metrics.scores import ALL
from storage.db.debates import corrected_debates


def basis(scored: Scored) -> str:
    """Say which utterances and settings the figures rest on."""
    comparison = scored.comparison
    used = tr_count(
        "{corpus}: {used} of {all} annotated utterances, in {n} debate, were answered by every "
        "run compared.",
        "{corpus}: {used} of {all} annotated utterances, in {n} debates, were answered by every "
        "run compared.",
        len(comparison.debates),
        corpus=comparison.matches.corpus,
        used=len(comparison.rows),
        all=len(comparison.matches.rows),
    )
    return f"{used} {settings_text(scored.rule, scored.mean)}"


def remarks(scored: Scored) -> list[str]:
    """Return the sentences that must travel with a table that leaves the window."""
    return [basis(scored), *(caution.text for caution in cautions(scored) if caution.tone)]


def resampling_note(scored: Scored) -> str:
    resampling = scored.resampling
    values = {"n": resampling.units, "times": resampling.resamples, "seed": resampling.seed}
    if not resampling.possible:
        return tr("With fewer than {n} utterances, there are no intervals.", n=FEWEST_UNITS)
    if resampling.unit is Unit.DEBATES:
        return tr(
            "95% bootstrap intervals, resampling the {n} debates {times} times (seed {seed}).",
            **values,
        )
    return tr(
        "95% bootstrap intervals, resampling the {n} utterances {times} times (seed {seed}), as "
        "there are too few debates. They speak of these debates only, and may be too narrow, "
        "since the turns of a debate depend on each other.",
        **values,
    )


def signatures(scored: Scored) -> Table:
    rows = [[scored.comparison.title(run), scored.signature(run)] for run in scored.runs]
    note = tr("Two figures can be compared if their signatures differ in no more than the reader.")
    return Table(tr("Signatures"), [tr("Run"), tr("Signature")], rows, note, "signatures")


def signature_lines(scored: Scored) -> list[str]:
    return [f"{title}: {signature}" for title, signature in signatures(scored).rows]


def why_empty(comparison: Comparison) -> str:
    if not len(comparison.matches.rows):
        return tr(
            "These debates have no gold to score against. Annotate or import some first. The "
            "agreement between two runs needs no gold."
        )
    if not comparison.runs:
        return tr("There are no runs to compare.")
    counts = ", ".join(
        f"{comparison.title(run)}: {comparison.answered[run.id]}" for run in comparison.stored_runs
    )
    return tr(
        "No annotated utterance of {corpus} was answered by all of these runs, so there is nothing "
        "to compare. Leave one out, or finish it. Utterances answered: {counts}.",
        corpus=comparison.matches.corpus,
        counts=counts,
    )


def cautions(scored: Scored) -> list[Paragraph]:
    """Return the warnings and notices to show above the figures."""
    comparison = scored.comparison
    matches = comparison.matches
    drift = comparison.keep(
        "drift",
        lambda: drift_warning(matches.workspace, list(comparison.utterances), matches.as_imported),
    )
    warnings = [
        drift,
        comparison.keep("wording", lambda: _other_wording(scored)),
        _left_out(comparison),
        _without_labels(comparison),
        _labels_left_out(comparison),
        _other_labels(matches.other_labels),
    ]
    layers = [run for run in comparison.left_out if comparison.kind(run) is SeriesKind.CEILING]
    return [
        *(Paragraph(text, "warning") for text in warnings if text),
        *(Paragraph(_ceiling(scored, run)) for run in layers if comparison.answered[run.id]),
    ]


def _left_out(comparison: Comparison) -> str:
    matches = comparison.matches
    here = {info.id for info in matches.debates}
    names = [
        f"{comparison.title(run)} ({comparison.answered[run.id]})"
        for run in comparison.left_out
        if matches.covered[run.id] & here
        and comparison.kind(run) is not SeriesKind.CEILING
        and not comparison.lacks_labels(run)
    ]
    if not names or not comparison.by_default:
        return ""
    return tr(
        "Left out, since they answered too few of these utterances: {runs}.", runs=", ".join(names)
    )


def _without_labels(comparison: Comparison) -> str:
    names = [comparison.title(run) for run in comparison.left_out if comparison.lacks_labels(run)]
    if not names or not comparison.by_default:
        return ""
    return tr(
        "Left out, since they have no answers for some label: {runs}. Choose them to compare on "
        "the other labels.",
        runs=", ".join(names),
    )


def _labels_left_out(comparison: Comparison) -> str:
    compared = comparison.scheme.names
    titles = [
        label.title() for label in comparison.matches.scheme.labels if label.name not in compared
    ]
    if not titles:
        return ""
    return tr(
        "These labels are left out, also of “All labels”, since not every run has answers for "
        "them: {labels}.",
        labels=", ".join(titles),
    )


def _other_wording(scored: Scored) -> str:
    """Warn of runs that saw a text which was corrected afterwards."""
    comparison, workspace = scored.comparison, scored.workspace
    stale: Counter[int] = Counter()
    for debate_id in corrected_debates(workspace.project) & comparison.utterances.keys():
        scored.progress.check()
        debate = workspace.debate(debate_id, as_imported=scored.rule.as_imported)
        for run in comparison.stored_runs:
            answers = workspace.predictions(run, debate_id, scored.rule.as_imported)
            stale[run.id] += sum(
                is_stale(answers.get(number, {}), debate.utterance(number))
                for number in comparison.utterances[debate_id]
            )
    names = [f"{comparison.title(run)} ({stale[run.id]})" for run in scored.runs if stale[run.id]]
    if not names:
        return ""
    return tr(
        "These runs saw another wording of some utterances, so right answers may be scored as "
        "wrong: {runs}.",
        runs=", ".join(names),
    )


def _other_labels(count: int) -> str:
    one_or_many = tr_count(
        "{n} debate of this corpus has other labels, and is left out. Choose it alone to see it.",
        "{n} debates of this corpus have other labels, and are left out. Choose them alone to see "
        "them.",
        count,
    )
    return one_or_many if count else ""


def _ceiling(scored: Scored, layer: Run) -> str:
    """Give the score of an annotator who covers too little to be in the table."""
    matches = scored.comparison.matches
    alone = scored.comparison.keep(
        ("alone", layer.id), lambda: Comparison(matches, Choice(runs=(layer.id,)))
    )
    scores = Scored(alone, scored.rule, scored.choice, scored.progress).scores(layer)
    return tr_count(
        "Agreement ceiling: on the one utterance that both annotated, the gold layer “{name}” "
        "reaches F1 {f1} against the reference. Add it to compare the runs on that utterance.",
        "Agreement ceiling: on the {n} utterances that both annotated, the gold layer “{name}” "
        "reaches F1 {f1} against the reference. Add it to compare the runs on those utterances.",
        len(alone.rows),
        name=layer.model,
        f1=decimal(scores[ALL].f1),
    )
