"""The counts of this utterance and the totals of its debate, each leading to what it counts."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget

from app.review.cursor import Cursor
from app.review.debate_review import DebateReview, RunReview
from app.review.outcomes import places_behind
from app.review.trail import Place, Trail
from app.scoring import count_debate, signature_of
from argumentation.prediction import Status
from argumentation.scheme import Label
from base.i18n import decimal, later, tr
from metrics.counts import Rule, case_of, count
from metrics.matching import Cell
from metrics.scores import ALL, Score, scores_of
from widgets.common.controls import named
from widgets.common.table import Column, Value
from widgets.review.counts_table import CountsTable, Heading
from widgets.shell.session import Session

_COUNTS = {
    "tp": (later("TP"), later("True positives: quotes that match a gold span")),
    "fp": (later("FP"), later("False positives: quotes that match none")),
    "fn": (later("FN"), later("False negatives: gold spans that were missed")),
    "tn": (later("TN"), later("True negatives: no gold span and no quote")),
}
_FIGURES = {"precision": later("Prec."), "recall": later("Rec."), "f1": later("F1")}
_CASES = {
    1: (later("1 empty"), later("Case 1: no gold span and no quote")),
    2: (later("2 more"), later("Case 2: more quotes than gold spans")),
    3: (later("3 fewer"), later("Case 3: fewer quotes than gold spans")),
    4: (later("4 same"), later("Case 4: as many quotes as gold spans")),
}
_STATUSES = {
    Status.UNREADABLE: (later("unread"), later("The reply could not be read: its gold is missed.")),
    Status.FAILED: (later("failed"), later("The request failed: left out of the scores.")),
    Status.PENDING: (later("pending"), later("No answer yet: left out of the scores.")),
}


class Figures(QTabWidget):
    place_chosen = Signal(object)

    def __init__(self, session: Session, cursor: Cursor) -> None:
        super().__init__()
        named(self, tr("Figures"))
        self._session, self._cursor = session, cursor
        self._titles: Mapping[int, str] = {}
        self._totalled: tuple[DebateReview, Mapping[int, str]] | None = None
        self.here = CountsTable(tr("This utterance"))
        self.totals = CountsTable(tr("This debate"))
        self.addTab(self.here, tr("This utterance"))
        self.addTab(self.totals, tr("This debate"))
        self.currentChanged.connect(self._show_current)
        self.here.figure_opened.connect(self._open_here)
        self.totals.figure_opened.connect(self._open_total)

    def show_figures(self, titles: Mapping[int, str]) -> None:
        self._titles = titles
        self._show_current()

    def _show_current(self) -> None:
        review, focus = self._cursor.review, self._cursor.focus
        if review is None or focus is None:
            return
        groups = [self._titles.get(each.run.id, "") for each in review.runs]
        if not review.runs:
            advice = Value(
                tr("To see figures, run a model or choose one in “Runs shown”."), "muted"
            )
            for table in (self.here, self.totals):
                table.show_groups([], [], [[advice]])
        elif self.currentWidget() is self.here:
            self._show_here(review, focus.utterance.number, groups)
        elif self.currentWidget() is self.totals and not self._has_totals(review):
            self._totalled = (review, self._titles)
            self._show_totals(review, groups)

    def _has_totals(self, review: DebateReview) -> bool:
        known = self._totalled
        return known is not None and known[0] is review and known[1] == self._titles

    def _show_here(self, review: DebateReview, number: int, groups: list[str]) -> None:
        texts = (tr(text) for text, _ in (*_CASES.values(), *_STATUSES.values()))
        widest = max(texts, key=self.here.fontMetrics().horizontalAdvance)
        headings = [
            Heading(Column(tr("Case"), numeric=True), widest),
            *(Heading(Column(tr(title), numeric=True), "00") for title, _ in _COUNTS.values()),
            Heading(Column(tr("F1"), numeric=True), "0.00"),
        ]
        rows = [
            [_name(label)]
            + [v for each in review.runs for v in _cell(each.cell(number, label.name), review.rule)]
            for label in review.debate.scheme.labels
        ]
        self.here.show_groups(groups, headings, rows)

    def _show_totals(self, review: DebateReview, groups: list[str]) -> None:
        headings = [
            *(Heading(Column(tr(title), numeric=True), "000") for title, _ in _COUNTS.values()),
            *(Heading(Column(tr(title), numeric=True), "0.00") for title in _FIGURES.values()),
        ]
        rows = [[_name(label)] for label in review.debate.scheme.labels]
        rows.append([Value(tr("All"), bold=True, tip=tr("The mean of the labels' figures"))])
        for at, each in enumerate(review.runs):
            info = next(info for info in self._cursor.debates if info.id == review.debate.id)
            counted = count_debate(info, each.matched, review.rule)
            scores = scores_of(counted.counts)
            signature = signature_of(each.run, review.rule, [counted])
            for cells, score in zip(rows, scores.values(), strict=True):
                cells += _score(score, signature)
            if (coverage := scores[ALL].counts.coverage) is not None and coverage < 1:
                share = int(coverage * 100)
                groups[at] = tr("{run} ({share}% answered)", run=groups[at], share=share)
        self.totals.show_groups(groups, headings, rows)

    def _open_here(self, row: int, group: int, _: int) -> None:
        if (review := self._cursor.review) and (focus := self._cursor.focus):
            run, label = review.runs[group].run, review.debate.scheme.names[row]
            place = Place(review.debate.id, focus.utterance.number, run.id, label)
            self.place_chosen.emit(place)

    def _open_total(self, row: int, group: int, column: int) -> None:
        if review := self._cursor.review:
            self._session.follow(self._trail(review, review.runs[group], row, column))

    def _trail(self, review: DebateReview, each: RunReview, row: int, column: int) -> Trail:
        labels = review.debate.scheme.labels
        figure = [*_COUNTS, *_FIGURES][column]
        places = [
            place
            for label in labels[row : row + 1] or labels
            for place in places_behind(review, each, label.name, figure)
        ]
        title = (
            self._titles.get(each.run.id, ""),
            labels[row].title() if row < len(labels) else tr("All"),
            tr(_FIGURES.get(figure) or _COUNTS[figure][0]),
        )
        return Trail(" · ".join(title), tuple(sorted(places, key=lambda place: place.utterance)))


def _name(label: Label) -> Value:
    return Value(label.title(), label.colour, bold=True, tip=label.definition())


def _cell(cell: Cell | None, rule: Rule) -> list[Value]:
    unscored = [Value("–", "muted")] * (len(_COUNTS) + 1)
    if cell is None:
        return [Value("–", "muted", tip=tr("Not annotated, so it is not scored.")), *unscored]
    case = case_of(cell)
    text, tip = _CASES[case] if case else _STATUSES[cell.status]
    first = Value(tr(text), "warning" if case is None else "muted" * (case == 1), tip=tr(tip))
    if not cell.status.answered:
        return [first, *unscored]
    counts = count(cell, rule)
    return [first, *(_count(getattr(counts, name), name) for name in _COUNTS), _figure(counts.f1)]


def _score(score: Score, signature: str) -> list[Value]:
    counts = [_count(getattr(score.counts, name), name) for name in _COUNTS]
    return counts + [_figure(score.figures[name], signature) for name in _FIGURES]


def _count(value: int, name: str) -> Value:
    return Value(str(value), "" if value else "muted", tip=tr(_COUNTS[name][1]))


def _figure(value: float | None, tip: str = "") -> Value:
    return Value(decimal(value), "muted" if value is None else "", tip=tip)
