"""Figures and explanations as the view and the report both word them."""

from app.reasoning.board import AnswerBoard
from argumentation.reasoning.tasks import CHANCE
from base.i18n import decimal, tr
from metrics.choices import ChoiceCounts, Measure, Spread


def measure_title(measure: Measure) -> str:
    return tr("Accuracy") if measure is Measure.ACCURACY else tr("Macro F1")


def estimate_text(counts: ChoiceCounts, measure: Measure) -> str:
    """Write one of the figures with its interval."""
    from app import estimates

    return estimates.estimate_text(counts.estimates[measure])


def tally_text(tally: ChoiceCounts) -> str:
    return tr(
        "Answered: {questions}. Right: {right}. Unreadable: {unreadable}.",
        questions=tally.questions,
        right=tally.right,
        unreadable=tally.unreadable,
    )


def spread_text(figures: Spread) -> str:
    if figures.deviation is None:
        return decimal(figures.mean)
    return f"{decimal(figures.mean)} ± {decimal(figures.deviation)}"


def method_note() -> str:
    return tr(
        "Chance is {chance}. An unreadable reply counts as wrong; a question without a reply is "
        "left out. Macro F1 is the mean over the five positions. The 95% jackknife intervals "
        "leave out one document at a time. With fewer than three they leave out one question, and "
        "hold for those documents only.",
        chance=decimal(CHANCE),
    )


def uneven_note() -> str:
    return tr("These runs answered different questions, so their figures do not compare directly.")


def unfinished_note(board: AnswerBoard) -> str:
    """Name the runs that lack a reply to some question; return nothing if none does."""
    short = [
        f"{run.name} ({answered}/{board.asked[run.id]})"
        for run in board.runs
        if (answered := len(board.choices[run.id])) < board.asked[run.id]
    ]
    return tr("Not every question has a reply: {runs}.", runs="; ".join(short)) if short else ""


def legend_note() -> str:
    return tr(
        "→ is support, + joins linked premises, and X and Y are hidden. Where a document has too "
        "few components, wrong options are borrowed from others, which makes the question easier."
    )
