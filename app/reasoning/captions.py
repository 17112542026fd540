"""Figures and explanations as the view and the report both word them."""

from argumentation.i18n import decimal, tr
from argumentation.reasoning.tasks import CHANCE
from metrics.choices import Interval, Spread


def interval_text(interval: Interval | None) -> str:
    return f"{decimal(interval[0])}–{decimal(interval[1])}" if interval else "–"


def spread_text(figures: Spread) -> str:
    if figures.deviation is None:
        return decimal(figures.mean)
    return f"{decimal(figures.mean)} ± {decimal(figures.deviation)}"


def method_note() -> str:
    return tr(
        "Chance is {chance}. An unreadable reply counts as wrong; a question without a reply is "
        "left out. Macro F1 is the mean over the five positions. Intervals are 95%, widened where "
        "a document's questions go together.",
        chance=decimal(CHANCE),
    )


def uneven_note() -> str:
    return tr("These runs answered different questions, so their figures do not compare directly.")


def borrowed_note() -> str:
    return tr(
        "Where a document has too few components, wrong options are borrowed from other "
        "documents, which makes the question easier."
    )
