"""Lists the pairs on which colleagues disagree, and lets the user settle each."""

from PySide6.QtCore import Qt

from app.errors.wording import opinion_text
from app.review.trail import Place, Trail
from app.verdicts.marks import Marked, disagreements, places_of
from argumentation.verdicts import settled
from base.i18n import tr
from widgets.common.controls import button, label
from widgets.common.dialogs import Dialog
from widgets.common.table import Cells, Column, Table, Value
from widgets.errors.rows import text_value
from widgets.shell.main_window import MainWindow
from widgets.verdicts.marking import change_marks, of_pair


class DisagreementsDialog(Dialog):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window, tr("Disagreements"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session = window.session
        self._listed = disagreements(self._session.workspace)
        self.table = Table(tr("Disagreements"))
        self._advice = label(wrap=True)
        self._buttons = (
            button(tr("Keep ours"), lambda: self._settle(theirs=False)),
            button(tr("Take theirs"), lambda: self._settle(theirs=True)),
            button(tr("Show in Review"), self._review),
        )
        self.lay_out(self._advice, self.table, extra=self._buttons)
        self.resize(1120, 440)
        self.table.opened.connect(self._review)
        self._show(0)

    def _show(self, at: int) -> None:
        columns = [Column(tr("Utterance")), Column(tr("Label"))]
        columns += [Column(tr("Gold"), stretch=True), Column(tr("Quote"), stretch=True)]
        columns += [Column(tr("Ours")), Column(tr("Theirs")), Column(tr("Note"), stretch=True)]
        self.table.show_rows(columns, [_row(own) for own in self._listed])
        self.table.selectRow(min(at, len(self._listed) - 1))
        for own in self._buttons:
            own.setEnabled(bool(self._listed))
        self._advice.setText(
            tr("Our verdict counts until you take theirs. The other one stays on record.")
            if self._listed
            else tr("No disagreements. They appear here after File ▸ Merge verdicts.")
        )

    def _settle(self, theirs: bool) -> None:
        at = self.table.current_row() or 0
        debate, subject, mark = self._listed[at]
        chosen = mark.dissent[0] if theirs else mark.opinion
        assert chosen is not None
        marking = of_pair(lambda own: settled(own, chosen))
        change_marks(self._session, tr("Settle a disagreement"), debate.id, subject, marking)
        del self._listed[at]
        self._show(at)

    def _review(self) -> None:
        session, listed, at = self._session, list(self._listed), self.table.current_row() or 0
        runs, rule = session.runs(), session.rule

        def follow(places: list[Place]) -> None:
            session.follow(Trail(tr("Disagreements"), tuple(places)), at)

        session.tasks.start("", lambda _: places_of(session.workspace, listed, runs, rule), follow)
        self.accept()


def _row(own: Marked) -> Cells:
    debate, subject, mark = own
    label = debate.scheme.label(subject.label)
    return [
        f"{debate.name} · {subject.utterance}",
        Value(label.title(), label.colour),
        text_value(subject.gold),
        text_value(subject.quote),
        opinion_text(mark.opinion) if mark.opinion else "",
        text_value("; ".join(map(opinion_text, mark.dissent))),
        text_value(mark.note),
    ]
