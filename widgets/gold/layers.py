"""Makes, imports and manages the annotators' layers, and chooses the one that Review edits."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal, SignalInstance
from PySide6.QtWidgets import QWidget

from app.gold import layers
from app.importing.debates import SUFFIXES, ImportReport
from app.review.trail import Place
from app.workspace import Workspace
from base.changes import Change
from base.i18n import tr
from widgets.common import files
from widgets.common.controls import STRETCH, button, column, label, row
from widgets.common.dialogs import Dialog, confirm, show_notice
from widgets.common.table import Column, Value
from widgets.gold.form import NameDialog, choice_table
from widgets.importing.opening import import_files
from widgets.review.page import ReviewPage
from widgets.shell.main_window import MainWindow
from widgets.shell.tasks import Task


class LayerRow(NamedTuple):
    name: str
    debates: int
    is_reference: bool
    is_edited: bool


class LayersDialog(Dialog):
    new_wanted = Signal()
    import_wanted = Signal()
    edit_wanted = Signal(str)
    rename_wanted = Signal(str)
    reference_wanted = Signal(str)
    delete_wanted = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Gold layers"))
        self._layers: Sequence[LayerRow] = ()
        self.table = choice_table(tr("Gold layers"))
        self._edit = button(tr("Edit this layer"), self._about_chosen(self.edit_wanted))
        self._promote = button(
            tr("Make it the reference…"), self._about_chosen(self.reference_wanted)
        )
        self._delete = button(tr("Delete…"), self._about_chosen(self.delete_wanted))
        rename = button(tr("Rename…"), self._about_chosen(self.rename_wanted))
        advice = tr(
            "Each annotator has a layer. Runs are scored against the reference, and so is every "
            "other layer: its score is the agreement between the two annotators."
        )
        actions = column(self._edit, rename, self._promote, self._delete, STRETCH)
        extra = (
            button(tr("New layer…"), self.new_wanted.emit),
            button(tr("Import a layer…"), self.import_wanted.emit),
        )
        self.lay_out(label(advice, wrap=True), row(self.table, actions), extra=extra)
        self.table.row_changed.connect(self._enable)
        self.resize(740, 360)

    def show_layers(self, layers: Sequence[LayerRow]) -> None:
        chosen = self.table.current_row()
        self._layers = layers
        columns = (
            Column(tr("Layer"), stretch=True),
            Column(tr("Debates"), numeric=True),
            Column(tr("Reference")),
            Column(tr("Edits go here")),
        )
        rows = [
            (Value(name, bold=reference), str(debates), "✓" * reference, "✓" * edited)
            for name, debates, reference, edited in layers
        ]
        self.table.show_rows(columns, rows)
        at = min(chosen or 0, len(layers) - 1)
        self.table.selectRow(at)
        self._enable(at)

    def _about_chosen(self, signal: SignalInstance) -> Callable[[], None]:
        return lambda: signal.emit(self._layers[self.table.current_row() or 0].name)

    def _enable(self, at: int) -> None:
        layer = self._layers[at]
        self._edit.setEnabled(not layer.is_edited)
        self._promote.setEnabled(not layer.is_reference)
        self._delete.setEnabled(not layer.is_reference)


def manage_layers(page: ReviewPage, _: object = None) -> None:
    _Manager(page).show()


def annotate(page: ReviewPage, name: str | None) -> None:
    """Make Review show and edit that layer from now on; None stands for the reference."""
    session = page.session

    def switch(_: object = None) -> None:
        if name:
            session.set_rule(replace(session.rule, as_imported=False))
            page.walk.trail = None
        page.walk.layer = name
        session.announce(Change.GOLD)
        page.view.board.gold.setFocus()

    if name and not layers.layer_run(page.workspace, name):
        session.write(lambda _: layers.open_layer(page.workspace, name), switch)
    else:
        switch()


class _Manager:
    def __init__(self, page: ReviewPage) -> None:
        self._page, self._session, self._workspace = page, page.session, page.workspace
        self._dialog = LayersDialog(page)

    def show(self) -> None:
        dialog = self._dialog
        dialog.new_wanted.connect(self._new)
        dialog.import_wanted.connect(self._import)
        dialog.edit_wanted.connect(self._edit)
        dialog.rename_wanted.connect(self._rename)
        dialog.reference_wanted.connect(self._promote)
        dialog.delete_wanted.connect(self._delete)
        self._session.changed.connect(self._list)
        self._list()
        dialog.ask()
        self._session.changed.disconnect(self._list)

    def _list(self, _: object = None) -> None:
        edited = self._page.walk.layer
        rows = [
            LayerRow(
                layer.name,
                layer.debates,
                layer.is_reference,
                layer.name == edited if edited else layer.is_reference,
            )
            for layer in layers.layer_infos(self._workspace)
        ]
        self._dialog.show_layers(rows)

    def _write(self, action: Callable[[Workspace, str], object], name: str) -> Task:
        return self._session.write(lambda _: action(self._workspace, name))

    def _ask_name(self, title: str, use: Callable[[str], object], name: str = "") -> str | None:
        dialog = NameDialog(self._dialog, title, tr("Name of the annotator or layer"), name)
        return dialog.name if dialog.ask_to(lambda: use(dialog.name)) else None

    def _new(self) -> None:
        if name := self._ask_name(tr("New layer"), partial(self._write, layers.make_layer)):
            self._edit(name)

    def _edit(self, name: str) -> None:
        (layer,) = (layer for layer in layers.layer_infos(self._workspace) if layer.name == name)
        self._dialog.accept()
        annotate(self._page, None if layer.is_reference else name)

    def _import(self) -> None:
        title, kinds = (
            tr("Import a layer"),
            {" ".join(SUFFIXES): tr("Corpora"), "": tr("All files")},
        )
        paths = files.ask_to_open(self._dialog, title, kinds, several=True)
        name = paths and self._ask_name(title, partial(layers.check_importable, self._workspace))
        if not name:
            return
        self._dialog.accept()
        import_files(self._page.main, paths, name, partial(_show_imported, name))

    def _rename(self, name: str) -> None:
        edited = self._page.walk.layer

        def rename(workspace: Workspace, new_name: str) -> None:
            layers.rename_layer(workspace, name, new_name)

        new = self._ask_name(tr("Rename the layer"), partial(self._write, rename), name)
        if new and edited == name:
            annotate(self._page, new)

    def _promote(self, name: str) -> None:
        question = tr(
            "Score every run against “{name}” from now on? Utterances that it has not annotated "
            "are left out of the scores. The present reference stays, as a second layer.",
            name=name,
        )
        if confirm(self._dialog, question, tr("Make it the reference")):
            self._write(layers.make_reference, name)

    def _delete(self, name: str) -> None:
        question = tr(
            "Delete the layer “{name}” with all of its spans and their history? "
            "This cannot be undone.",
            name=name,
        )
        if confirm(self._dialog, question, tr("Delete")):
            self._write(layers.delete_layer, name)


def _show_imported(name: str, window: MainWindow, report: ImportReport) -> None:
    session = window.session
    if report.debate_ids and (run := layers.layer_run(session.workspace, name)):
        session.go_to(Place(report.debate_ids[0], -1, run.id))
    session.said.emit(report.summary)
    if report.warnings:
        show_notice(window, f"{report.summary}\n\n{report.warnings[0]}", "\n".join(report.warnings))
