"""Asks for a relation's sources, type and target. All of it works by keyboard."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from argumentation.words import searchable
from base.i18n import tr
from widgets.common.controls import STRETCH, column, combo, label, line_edit, named, row, tooltip
from widgets.common.keys import pass_arrows
from widgets.gold.form import FormDialog

_KEY = Qt.ItemDataRole.UserRole


class EndPicker(QWidget):
    """A list that is narrowed by typing. What is chosen never drops out of sight."""

    def __init__(
        self, name: str, titles: Mapping[str, str], chosen: Sequence[str], several: bool = False
    ) -> None:
        super().__init__()
        self.search = line_edit(tr("Search: {list}", list=name), tr("Type to narrow the list…"))
        self.list = named(QListWidget(), name)
        self.list.setUniformItemSizes(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        if several:
            self.list.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self._first = list(chosen)
        for key, title in titles.items():
            item = QListWidgetItem(title, self.list)
            item.setData(_KEY, key)
            item.setToolTip(tooltip(title))
            if key in chosen and not self.list.selectedItems():
                self.list.setCurrentItem(item)
            item.setSelected(key in chosen)
        self.setLayout(column(row(label(name, "heading"), self.search), self.list, gap=4))
        self.setFocusProxy(self.search)
        self.search.textChanged.connect(self._narrow)
        pass_arrows(self.search, self.list)

    @property
    def chosen(self) -> tuple[str, ...]:
        """Return the chosen keys; those that were chosen at the start keep their order."""
        keys = [item.data(_KEY) for item in self.list.selectedItems()]
        return tuple(dict.fromkeys([*(key for key in self._first if key in keys), *keys]))

    def _narrow(self, typed: str) -> None:
        wanted = searchable(typed)
        items = [self.list.item(at) for at in range(self.list.count())]
        fitting = [wanted in searchable(item.text()) for item in items]
        if wanted and any(fitting) and len(self.list.selectedItems()) < 2:
            self.list.clearSelection()
            self.list.setCurrentRow(fitting.index(True))
            items[fitting.index(True)].setSelected(True)
        for item, fits in zip(items, fitting, strict=True):
            item.setHidden(not (fits or item.isSelected()))


class RelationDialog(FormDialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        note: str,
        sources: EndPicker,
        types: Sequence[tuple[str, str]],
        kind: str,
        target: EndPicker,
    ) -> None:
        """Build the form. `types` are (words, type); a `kind` not among them chooses none."""
        super().__init__(parent, title)
        self.sources, self.target = sources, target
        self.kind = combo(tr("Type"), types)
        self.kind.setPlaceholderText(tr("Choose…"))
        self.kind.setCurrentIndex(self.kind.findData(kind))
        types_row = row(label(tr("Type"), "heading"), self.kind, STRETCH)
        explained = label(note, "muted", wrap=True)
        self.lay_out(explained, sources, types_row, target, action=tr("Save"))
        self.resize(820, 560)
        (self.kind if sources.chosen else sources).setFocus()
