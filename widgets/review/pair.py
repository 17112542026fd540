"""What the pair panel says about the selection."""

from fractions import Fraction

from app.review.debate_review import RunReview
from app.review.focus import Focus
from argumentation.prediction import BASELINE, IMPORTED, LAYER, PENDING, Placement, Status
from argumentation.repairs import describe_repair
from argumentation.tidying import comparable
from argumentation.words import differences
from base.i18n import decimal, tr
from widgets.review.pair_panel import PairContent, PairSide


def pair_content(
    focus: Focus, each: RunReview | None, run_title: str, threshold: Fraction, blind: bool
) -> PairContent:
    # The prompt, and how its reply was read, would give a hidden run away.
    asked = bool(each and not blind and each.run.provider not in (BASELINE, IMPORTED, LAYER))
    label = focus.debate.scheme.label(focus.label).title() if focus.label else ""
    title = " · ".join(filter(None, (label, run_title))) or tr("Selected pair")
    remarks = _remarks(focus, each) if each and asked else []
    if not focus.selected:
        advice = tr("Click a span, or press ] and [, to see it beside its partner.")
        return PairContent(title, remarks=[*remarks, advice], has_round_trips=asked)
    if focus.span and focus.span.wording:
        remarks.append(tr("Stand-alone wording: {text}", text=focus.span.wording))
    role = {True: "good", False: "bad", None: "muted"}[focus.matched]
    return PairContent(title, _outcome(focus, threshold), role, _sides(focus), remarks, asked)


def _sides(focus: Focus) -> list[PairSide]:
    """The texts as they are compared."""
    gold = comparable(focus.debate.text_of(focus.span)) if focus.span else ""
    quote = comparable(focus.quote.text) if focus.quote else ""
    in_gold, in_quote = differences(gold, quote) if gold and quote else ([], [])
    sides = [PairSide(tr("Gold"), gold, in_gold), PairSide(tr("Quote"), quote, in_quote)]
    return [side for side in sides if side.text]


def _outcome(focus: Focus, threshold: Fraction) -> str:
    if focus.matched is None:
        return tr("not scored") if focus.run else ""
    if focus.similarity is not None:
        # Rounding must not show a match at the threshold, or a miss above it.
        close = 0 < abs(focus.similarity - float(threshold)) < 0.005
        shown = decimal(focus.similarity, 4 if close else 2)
        if focus.matched:
            return tr("similarity {value} · match", value=shown)
        return tr("similarity {value} · no match", value=shown)
    if focus.quote is None:
        return tr("missed")
    absent = focus.quote.placement is Placement.NONE
    return tr("not in the utterance") if absent else tr("not in the gold")


def _remarks(focus: Focus, each: RunReview) -> list[str]:
    prediction = each.answers(focus.utterance.number).get(focus.label or "", PENDING)
    remarks = [describe_repair(code) for code in prediction.repairs]
    if not prediction.asked and prediction.status is Status.OK:
        remarks.append(tr("This label was not asked for: the first step found nothing."))
    return remarks
