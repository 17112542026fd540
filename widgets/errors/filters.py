"""The controls above the Errors view: which list, which runs, and the filters."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QSignalBlocker, QTimer, Signal
from PySide6.QtWidgets import QComboBox, QMenu, QWidget, QWidgetAction

from base.i18n import tr
from widgets.common.checklist import Checklist
from widgets.common.controls import (
    STRETCH,
    button,
    column,
    combo,
    fill_combo,
    label,
    line_edit,
    make_clearable,
    named,
    panel,
    row,
)

Choices = Iterable[tuple[str, object]]
_TYPING_MS = 250
_RUNS_IN_SIGHT = 14


class ErrorFilters(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.listing = combo(tr("List"))
        self.runs = Checklist(tr("Runs"))
        self.before, self.after = combo(tr("From run"), width=14), combo(tr("To run"), width=14)
        self.filters = {
            "label": combo(tr("Label"), width=11),
            "cause": combo(tr("Cause"), width=14),
            "speaker": combo(tr("Speaker"), width=13),
            "verdict": combo(tr("Verdict"), width=15),
            "tag": combo(tr("Tag"), width=13),
        }
        self.search = line_edit(tr("Search"), tr("Search gold, quotes and notes…"))
        make_clearable(self.search)
        self._runs_button = named(button(""), tr("Runs"))
        self._two_runs = panel(row(label(tr("From")), self.before, label(tr("to")), self.after))
        self._clear = button(tr("Clear filters"), self.clear, "link")
        self._known_runs: set[int] = set()
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self.actions_row = row()
        """For the page's own buttons."""
        self.setLayout(
            column(
                row(self.listing, self._runs_button, self._two_runs, STRETCH, self.actions_row),
                row(*self.filters.values(), self.search, self._clear),
            )
        )
        self._connect()

    def show_runs(self, titles: Sequence[tuple[str, int]]) -> None:
        """Offer these runs. New ones come ticked."""
        ids = [run_id for _, run_id in titles]
        self.runs.fill(titles, {*self.runs.ticked(), *(set(ids) - self._known_runs)})
        self._known_runs = set(ids)
        rows = min(len(ids), _RUNS_IN_SIGHT)
        self.runs.setFixedSize(
            min(max(self.runs.sizeHintForColumn(0) + 30, 200), 600),
            self.runs.sizeHintForRow(0) * rows + 8 if rows else 8,
        )
        fill_combo(self.before, titles)
        apart = self.after.currentData() in ids and self.after.count() > 1
        fill_combo(self.after, titles, None if apart or not ids else ids[-1])
        self._describe()

    def forget_runs(self) -> None:
        """Make the next `show_runs` start afresh."""
        self._known_runs = set()
        for box in (self.before, self.after):
            fill_combo(box, [])

    def show_listings(self, listings: Choices) -> None:
        fill_combo(self.listing, listings)

    def offer_runs(self, two: bool, several: bool) -> None:
        """Show the choice of two runs, or else that of several, or else neither."""
        self._two_runs.setVisible(two)
        self._runs_button.setVisible(several and not two)

    def choose(self, listing: str, runs: tuple[int, int] | None = None) -> None:
        """Show a list unfiltered, between two runs if it takes them."""
        for box, run_id in zip((self.before, self.after), runs or (), strict=False):
            with QSignalBlocker(box):
                box.setCurrentIndex(max(box.findData(run_id), 0))
        self.listing.setCurrentIndex(max(self.listing.findData(listing), 0))
        self.clear()

    def offer(self, name: str, anything: str, choices: Choices) -> None:
        """Fill a filter. What is chosen stays, even if nothing has it any more."""
        box, items = self.filters[name], [(anything, ""), *choices]
        if box.currentData() and box.currentData() not in [data for _, data in items]:
            items.append((box.currentText(), box.currentData()))
        fill_combo(box, items)
        box.view().setMinimumWidth(box.view().sizeHintForColumn(0) + 24)

    def values(self) -> dict[str, str]:
        chosen = {name: box.currentData() or "" for name, box in self.filters.items()}
        return {**chosen, "text": self.search.text()}

    def clear(self) -> None:
        for box in self.filters.values():
            with QSignalBlocker(box):
                box.setCurrentIndex(0)
        self.search.clear()
        self._announce()

    def _connect(self) -> None:
        menu = QMenu(self._runs_button)
        holder = QWidgetAction(menu)
        holder.setDefaultWidget(self.runs)
        menu.addAction(holder)
        menu.aboutToShow.connect(self.runs.setFocus)
        self._runs_button.setMenu(menu)
        boxes: list[QComboBox] = [self.listing, self.before, self.after, *self.filters.values()]
        for box in boxes:
            box.currentIndexChanged.connect(self._announce)
        self.runs.ticks_changed.connect(self._announce)
        self.search.textChanged.connect(lambda: self._typing.start())
        self._typing.timeout.connect(self._announce)

    def _announce(self) -> None:
        self._typing.stop()
        self._describe()
        self.changed.emit()

    def _describe(self) -> None:
        ticked, total = len(self.runs.ticked()), self.runs.count()
        some = tr("Runs: {n} of {total}", n=ticked, total=total)
        # The spaces make room for the menu's arrow.
        self._runs_button.setText((tr("All runs") if ticked == total else some) + "   ")
        self._clear.setEnabled(any(self.values().values()))
