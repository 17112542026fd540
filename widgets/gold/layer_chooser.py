"""Lets another view show and edit the same gold layer as Review."""

from typing import cast

from PySide6.QtWidgets import QWidget

from app.gold.layers import layer_infos
from base.i18n import tr
from widgets.common.controls import combo, fill_combo, label, row
from widgets.gold.editing import annotate
from widgets.review.page import ReviewPage
from widgets.shell.main_window import MainWindow


class LayerChooser(QWidget):
    """Out of sight in a project with one layer."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._review = cast(ReviewPage, window.page("review"))
        self.choice = combo(tr("Layer"), width=12)
        self.setLayout(row(label(tr("Layer")), self.choice))
        self.choice.currentIndexChanged.connect(self._open)

    def follow_review(self) -> str | None:
        """Show the layer that Review edits, and return its name; None for the reference."""
        layers = layer_infos(self._review.workspace)
        choices = [(layer.title, "" if layer.is_reference else layer.name) for layer in layers]
        wanted = self._review.walk.layer
        name = wanted if wanted in dict(choices).values() else None
        fill_combo(self.choice, choices, name or "")
        self.setVisible(len(layers) > 1)
        return name

    def _open(self) -> None:
        annotate(self._review, self.choice.currentData() or None)
