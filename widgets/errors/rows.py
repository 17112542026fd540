"""The two tables of the Errors view, as plain values."""

from collections.abc import Mapping

from app.errors.query import NEGATION, UNMATCHED, Tally
from app.errors.survey import Entry
from app.errors.wording import cause_meaning, cause_title, explanation, opinion_text, outcome_title
from app.verdicts.pairs import pair_rows, rows_behind
from app.workspace import Workspace
from argumentation.prediction import Run
from argumentation.verdicts import Mark, Verdict
from base.errors import TribunaError
from base.i18n import decimal, tr
from metrics.causes import Cause
from metrics.counts import Rule
from metrics.links import Item
from widgets.common.table import Cells, Column, Value

COUNTED: tuple[str, ...] = (UNMATCHED, *Cause, NEGATION)
"""What the columns after the run's name count."""

_COLOURS = {Verdict.MODEL_RIGHT: "good", Verdict.MODEL_WRONG: "bad", Verdict.GOLD_WRONG: "warning"}
_LONGEST_TEXT = 200
_LONGEST_TIP = 1200
_LONGEST_NAME = 24


def counted_title(counted: str) -> str:
    if counted == UNMATCHED:
        return tr("All unmatched")
    return tr("Drops a negation") if counted == NEGATION else cause_title(Cause(counted))


def count_columns() -> list[Column]:
    tips: dict[str, str] = {
        UNMATCHED: tr("Gold spans and quotes that do not match: FP + FN under strict counting."),
        NEGATION: tr("A match, but the quote drops a negation."),
        **{cause.value: cause_meaning(cause) for cause in Cause},
    }
    counts = [Column(_folded(counted_title(own)), numeric=True, tip=tips[own]) for own in COUNTED]
    return [Column(tr("Run")), *counts]


def count_row(title: str, tally: Tally) -> Cells:
    cells = [Value(title, bold=True, tip=title)]
    for counted in COUNTED:
        count = tally.items(counted)
        parts = tr(
            "Gold spans: {gold}. Quotes: {quotes}. Pairs: {pairs}. Click to open them in Review.",
            gold=tally.gold[counted],
            quotes=tally.quotes[counted],
            pairs=tally.pairs[counted],
        )
        colour, tip = ("accent", parts) if count else ("muted", "")
        cells.append(Value(str(count), colour, counted == UNMATCHED, tip))
    return cells


def uneven_note(answered: Mapping[str, int]) -> str:
    """A run that answered less has fewer errors, and must not pass for a better one."""
    most = max(answered.values(), default=0)
    fewer = [f"{_short(title)} ({count})" for title, count in answered.items() if count < most]
    if not fewer:
        return ""
    return tr(
        "Answered fewer than {n} utterances, and so had fewer chances to err: {runs}.",
        n=most,
        runs=", ".join(fewer),
    )


def list_columns() -> list[Column]:
    return [
        Column(tr("Utterance")),
        Column(tr("Run")),
        Column(tr("Label")),
        Column(tr("Cause")),
        Column(tr("Gold"), stretch=True),
        Column(tr("Quote"), stretch=True),
        Column(tr("Similarity")),
        Column(tr("Verdict")),
    ]


def list_row(workspace: Workspace, entry: Entry, run: Run, title: str, rule: Rule) -> Cells:
    """Read when it comes into view. Empty if the project has changed since the list was made."""
    try:
        debate = workspace.debate(entry.debate_id, as_imported=rule.as_imported)
        rows = pair_rows(workspace, run, debate.id, rule, [entry.utterance])
    except TribunaError:
        rows = []
    if not (found := rows_behind(rows, entry.place)):
        return [""] * len(list_columns())
    row, mark = found[0]
    label = debate.scheme.label(row.label)
    return [
        Value(f"{_short(debate.name)} · {row.utterance}", tip=f"{debate.name}\n{entry.speaker}"),
        Value(_short(title), tip=title),
        Value(label.title(), label.colour),
        Value(outcome_title(row), _outcome_colour(entry), tip=explanation(row, debate.scheme)),
        _text(row.gold),
        _text(row.quote),
        Value(decimal(row.similarity), "muted"),
        _verdict(mark),
    ]


def text_value(text: str) -> Value:
    if not text:
        return Value("–", "muted")
    return Value(text[:_LONGEST_TEXT], tip=_short(text, _LONGEST_TIP))


def _outcome_colour(entry: Entry) -> str:
    return "" if entry.cause else "warning" if entry.drops_negation else "good"


def _text(item: Item | None) -> Value:
    return text_value(item.text if item else "")


def _verdict(mark: Mark) -> Value:
    signs = ("★" if mark.starred else "", "≠" if mark.dissent else "")
    words = mark.verdict.words() if mark.verdict else ""
    text = " ".join(filter(None, (*signs, words, "✎" if mark.note or mark.tags else "")))
    opinions = [opinion_text(own) for own in (mark.opinion, *mark.dissent) if own]
    tip = "\n".join(filter(None, (*opinions, mark.note, ", ".join(mark.tags))))
    return Value(text, _COLOURS[mark.verdict] if mark.verdict else "", tip=tip)


def _short(text: str, most: int = _LONGEST_NAME) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def _folded(title: str) -> str:
    """On two lines, so that fifteen columns fit a laptop's screen."""
    return "\n".join(title.rsplit(" ", 1))
