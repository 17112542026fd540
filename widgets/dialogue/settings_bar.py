"""Who plays, and by which settings."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from argumentation.dialogue.game import Player
from argumentation.dialogue.record import Settings
from base.i18n import tr
from widgets.common.controls import STRETCH, combo, label, named, row, tooltip

_LARGEST = 2**31 - 1


class SettingsBar(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        sides = [
            (tr("Agent against agent"), ""),
            (tr("I am Alice, for the claim"), Player.ALICE.value),
            (tr("I am Bob, against the claim"), Player.BOB.value),
        ]
        self.side = combo(tr("Players"), sides)
        self.seed = _spin(tr("Seed"), 0, tr("The same seed gives the same dialogue."))
        self.limit = _spin(tr("Move limit"), 0, tr("Play stops after this many moves."))
        self.limit.setSpecialValueText(tr("no limit"))
        self.chain = _spin(
            tr("Components per turn"),
            1,
            tr("Above 1, an agent gives its reasons before it is asked for them."),
        )
        self.counter_claim = QCheckBox(tr("Counter the claim"))
        self.counter_claim.setToolTip(
            tooltip(tr("Bob may meet the opening claim with a counterargument, not only ask why."))
        )
        spins = (self.seed, self.limit, self.chain)
        captioned = [part for spin in spins for part in (label(spin.accessibleName()), spin)]
        self.setLayout(row(self.side, *captioned, self.counter_claim, STRETCH))
        self.show_settings(Settings())
        self.side.currentIndexChanged.connect(self.changed)
        self.counter_claim.toggled.connect(self.changed)
        for spin in spins:
            spin.valueChanged.connect(self.changed)

    @property
    def settings(self) -> Settings:
        side = self.side.currentData()
        numbers = (self.seed.value(), self.limit.value(), self.chain.value())
        return Settings(*numbers, self.counter_claim.isChecked(), Player(side) if side else None)

    def show_settings(self, settings: Settings) -> None:
        with QSignalBlocker(self):
            self.side.setCurrentIndex(self.side.findData(str(settings.user or "")))
            self.counter_claim.setChecked(settings.counter_claim)
            for spin, value in (
                (self.seed, settings.seed),
                (self.limit, settings.limit),
                (self.chain, settings.chain),
            ):
                spin.setValue(min(max(value, 0), _LARGEST))


def _spin(name: str, least: int, tip: str) -> QSpinBox:
    spin = named(QSpinBox(), name)
    spin.setRange(least, _LARGEST)
    spin.setKeyboardTracking(False)
    spin.setFixedWidth(92)
    spin.setToolTip(tooltip(tip))
    return spin
