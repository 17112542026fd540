"""What the gold's pane and each run's pane show of an utterance."""

from collections.abc import Mapping, Sequence

from app.review.debate_review import DebateReview, RunReview
from app.review.focus import Focus
from argumentation.debate import Span, Utterance
from argumentation.prediction import LAYER, PENDING, Placement, Quote, Status
from argumentation.scheme import LabelScheme
from argumentation.viewing import is_stale
from base.i18n import later, tr, tr_count
from widgets.review.marks import PaneContent, SpanMark

_TICKS = {True: "✓", False: "✗", None: ""}
_MOST_TICKS = 6
_NOTICES = {
    Status.PENDING: later("No answer yet: {labels}."),
    Status.FAILED: later("The request failed: {labels}."),
    Status.UNREADABLE: later("The reply could not be read: {labels}."),
}


def pane_contents(
    review: DebateReview, utterance: Utterance, titles: Mapping[int, str]
) -> list[PaneContent]:
    items = [review.items(utterance, each) for each in review.runs]
    return [
        _gold_pane(review, utterance, items),
        *(
            _run_pane(review, utterance, each, run_items, titles.get(each.run.id, ""))
            for each, run_items in zip(review.runs, items, strict=True)
        ),
    ]


def quote_key(item: Focus) -> str:
    return f"{item.quote_index}:{item.label}"


def partners(focus: Focus, items: Sequence[Focus]) -> dict[int | None, str]:
    """The mark to select in each pane: the same gold span's pair, or else the same words."""

    def is_partner(item: Focus) -> bool:
        if focus.span:
            return item.span == focus.span
        if item.run == focus.run:
            return item.place == focus.place
        return (item.label, item.quote) == (focus.label, focus.quote)

    keys: dict[int | None, str] = {
        item.run.id: quote_key(item)
        for item in items
        if item.run and item.quote and is_partner(item)
    }
    return {**keys, None: focus.span.key if focus.span else ""}


def _gold_pane(review: DebateReview, utterance: Utterance, items: list[list[Focus]]) -> PaneContent:
    gold = review.debate.gold
    outcomes = [{item.span.key: item.matched for item in each if item.span} for each in items]
    marks = tuple(
        _gold_mark(review.debate.scheme, span, [each.get(span.key) for each in outcomes])
        for span in gold.spans_in(utterance.number)
    )
    title = tr("Gold as imported") if review.rule.as_imported else tr("Gold")
    title = f"{title} · {review.layer}" if review.layer else title
    if utterance.number not in gold.annotated:
        return PaneContent(title, "", marks, tr("Not annotated, so it is left out of the scores."))
    return PaneContent(title, tr_count("{n} span", "{n} spans", len(marks)), marks)


def _gold_mark(scheme: LabelScheme, span: Span, outcomes: list[bool | None]) -> SpanMark:
    """Its ticks say, pane by pane, which runs found it."""
    label = scheme.label(span.label)
    scored = any(outcome is not None for outcome in outcomes) and len(outcomes) <= _MOST_TICKS
    ticks = "".join(_TICKS[outcome] or "·" for outcome in outcomes) if scored else ""
    subtype = f"({span.subtype})" if span.subtype else ""
    tag = " ".join(filter(None, (label.title(), subtype, ticks)))
    return SpanMark(span.key, tag, label.colour, span.ranges, span.label == scheme.container)


def _run_pane(
    review: DebateReview, utterance: Utterance, each: RunReview, items: list[Focus], title: str
) -> PaneContent:
    scheme = review.debate.scheme
    marks = tuple(_quote_mark(scheme, item, item.quote) for item in items if item.quote)
    judged = [item.matched for item in items if item.span and item.matched is not None]
    subtitle = tr("found {n} of {total}", n=sum(judged), total=len(judged)) if judged else ""
    return PaneContent(title, subtitle, marks, _notice(scheme, utterance, each), each.run.id)


def _quote_mark(scheme: LabelScheme, item: Focus, quote: Quote) -> SpanMark:
    label = scheme.label(item.label or "")
    about = "≈" if quote.placement is Placement.APPROXIMATE else ""
    placed = quote.start is not None and quote.end is not None
    return SpanMark(
        quote_key(item),
        " ".join(filter(None, (label.title(), about, _TICKS[item.matched]))),
        label.colour,
        ((quote.start or 0, quote.end or 0),) if placed else (),
        container=label.name == scheme.container,
        dashed=item.matched is False,
        text=quote.text,
    )


def _notice(scheme: LabelScheme, utterance: Utterance, each: RunReview) -> str:
    answers = each.answers(utterance.number)
    if not answers:
        is_layer = each.run.provider == LAYER
        return (
            tr("Not annotated in this layer.") if is_layer else tr("No answer for this utterance.")
        )
    notices = []
    for status, template in _NOTICES.items():
        labels = [a.title() for a in scheme.labels if answers.get(a.name, PENDING).status is status]
        if labels:
            named = tr("all labels") if len(labels) == len(scheme.labels) else ", ".join(labels)
            notices.append(tr(template, labels=named))
    if is_stale(answers, utterance):
        notices.append(tr("This run saw an earlier wording of the text."))
    return " ".join(notices)
