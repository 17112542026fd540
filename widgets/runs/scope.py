"""Which text a run is for: this utterance, this debate or chosen debates."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QRadioButton, QWidget

from app.shell import preferences
from argumentation.prediction import Targets
from base.i18n import tr
from widgets.common.checklist import Checklist
from widgets.common.controls import STRETCH, button, column, label, row
from widgets.common.finder import debate_titles
from widgets.shell.session import Session


class ScopeForm(QWidget):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        infos, self._place = session.workspace.debates(), session.place
        self._sizes = {info.id: info.utterances for info in infos}
        self.utterance = QRadioButton(tr("This utterance"))
        self.debate = QRadioButton(tr("This debate"))
        self.several = QRadioButton(tr("Chosen debates"))
        self._modes = {"utterance": self.utterance, "debate": self.debate, "several": self.several}
        self.debates = Checklist(tr("Debates"))
        self.debates.fill(debate_titles(infos), [self._place.debate_id] if self._place else [])
        self.utterance.setEnabled(bool(self._place))
        self.debate.setEnabled(bool(self._place))
        last = preferences.get("run-scope", "") if self._place else "several"
        self._modes.get(last, self.debate).setChecked(True)
        every = button(tr("All"), lambda: self.debates.tick(self._sizes), "link")
        none = button(tr("None"), lambda: self.debates.tick(()), "link")
        heading = label(tr("Text"), "heading")
        self.setLayout(
            column(heading, *self._modes.values(), self.debates, row(every, none, STRETCH), gap=4)
        )
        for mode in self._modes.values():
            mode.toggled.connect(self.changed)
        self.debates.ticks_changed.connect(lambda: self.several.setChecked(True))
        self.debates.ticks_changed.connect(self.changed)

    def targets(self) -> Targets:
        if self.several.isChecked() or not self._place:
            return dict.fromkeys(self.debates.ticked())
        numbers = [self._place.utterance] if self.utterance.isChecked() else None
        return {self._place.debate_id: numbers}

    def utterances(self) -> int:
        return sum(
            len(numbers) if numbers else self._sizes[d] for d, numbers in self.targets().items()
        )

    def remember(self) -> None:
        preferences.remember("run-scope", next(k for k, m in self._modes.items() if m.isChecked()))
