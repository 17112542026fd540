"""What the verdict panel says about the selected pair."""

from app.errors.wording import explanation, mark_text, opinion_text
from app.review.focus import Focus
from app.verdicts.pairs import Judged
from argumentation.verdicts import Inherited, Mark
from base.i18n import tr
from metrics.diagnosis import Diagnosis
from widgets.verdicts.panel import Judging


def judging_of(focus: Focus, judged: Judged, earlier: Mark | None, side: int | None) -> Judging:
    """`earlier` is what was said of the same quote before its gold span was edited."""
    row, mark = judged
    lines = [
        *_history(mark, earlier),
        explanation(row, focus.debate.scheme),
        *_partners(focus, row),
    ]
    line = " ".join(filter(None, lines))
    tone = "warning" if row.drops_negation or mark.dissent else "notice" if line else "muted"
    opinions = [opinion_text(own) for own in (mark.opinion, *mark.others) if own]
    tip = "\n".join(filter(None, (*lines, *opinions)))
    return Judging(line or (opinions[0] if mark.opinion else ""), tone, tip, mark, side)


def _history(mark: Mark, earlier: Mark | None) -> list[str]:
    if mark.dissent:
        others = "; ".join(map(opinion_text, mark.dissent))
        return [tr("In disagreement: {others}.", others=others)]
    if isinstance(mark.opinion, Inherited):
        return [tr("This gold span was judged in another pair.")]
    if earlier and mark.opinion is None and (said := mark_text(earlier)):
        return [tr("Before the gold changed: {verdict}.", verdict=said)]
    return []


def _partners(focus: Focus, row: Diagnosis) -> list[str]:
    """The scorer may have paired each half of a near miss with something else."""
    lines = []
    if row.quote and row.gold and row.quote.at != focus.quote_index:
        lines.append(tr("Its quote: “{text}”", text=row.quote.text))
    if row.quote and row.gold and row.gold.key != focus.place.span:
        lines.append(tr("Its gold span: “{text}”", text=row.gold.text))
    return lines
