"""Makes, imports and manages the annotators' layers, and chooses the one that Review edits."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from app.gold import layers
from app.gold.layer_runs import ensure_layer_run
from app.importing.debates import SUFFIXES, ImportReport, import_paths
from app.review.trail import Place
from base.changes import Change
from base.i18n import tr
from widgets.common import files
from widgets.common.dialogs import confirm, show_notice
from widgets.gold.layers_dialog import LayerRow, LayersDialog
from widgets.gold.name_dialog import NameDialog
from widgets.review.page import ReviewPage

_CHANGE = Change.DEBATES | Change.GOLD | Change.RUNS | Change.RESULTS


def manage_layers(page: ReviewPage, _: object = None) -> None:
    _Manager(page).show()


def annotate(page: ReviewPage, name: str | None) -> None:
    """Review shows and edits that layer from now on; None stands for the reference."""
    session = page.session
    if name:
        ensure_layer_run(page.workspace, name)
        session.set_rule(replace(session.rule, as_imported=False))
        # A new run takes the selection, and with it would bring back the reference.
        session.announce(Change.RUNS)
        page.walk.trail = None
    page.walk.layer = name
    session.announce(Change.GOLD)
    page.view.board.gold.setFocus()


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
        self._list()
        dialog.ask()

    def _list(self) -> None:
        edited = self._page.walk.layer
        rows = [
            LayerRow(
                own.name,
                own.debates,
                own.is_reference,
                own.name == edited if edited else own.is_reference,
            )
            for own in layers.layer_infos(self._workspace)
        ]
        self._dialog.show_layers(rows)

    def _changed(self) -> None:
        self._session.announce(_CHANGE)
        self._list()

    def _ask_name(self, title: str, use: Callable[[str], object], name: str = "") -> str | None:
        dialog = NameDialog(self._dialog, title, tr("Name of the annotator or layer"), name)
        return dialog.name if dialog.ask_to(lambda: use(dialog.name)) else None

    def _new(self) -> None:
        if name := self._ask_name(tr("New layer"), partial(layers.make_layer, self._workspace)):
            self._edit(name)

    def _edit(self, name: str) -> None:
        (layer,) = (own for own in layers.layer_infos(self._workspace) if own.name == name)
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
        self._session.tasks.start(
            tr("Importing"),
            lambda progress: import_paths(self._workspace, paths, progress, layer=name),
            partial(_show_imported, self._page, name),
        )

    def _rename(self, name: str) -> None:
        rename = partial(layers.rename_layer, self._workspace, name)
        if new := self._ask_name(tr("Rename the layer"), rename, name):
            if self._page.walk.layer == name:
                self._page.walk.layer = new
            self._changed()

    def _promote(self, name: str) -> None:
        question = tr(
            "Score every run against “{name}” from now on? Utterances that it has not annotated "
            "are left out of the scores. The present reference stays, as a second layer.",
            name=name,
        )
        if confirm(self._dialog, question, tr("Make it the reference")):
            layers.make_reference(self._workspace, name)
            self._changed()

    def _delete(self, name: str) -> None:
        question = tr(
            "Delete the layer “{name}” with all of its spans and their history? "
            "This cannot be undone.",
            name=name,
        )
        if confirm(self._dialog, question, tr("Delete")):
            layers.delete_layer(self._workspace, name)
            self._changed()


def _show_imported(page: ReviewPage, name: str, report: ImportReport) -> None:
    session = page.session
    session.announce(_CHANGE)
    if report.debate_ids and (run := layers.layer_run(page.workspace, name)):
        session.go_to(Place(report.debate_ids[0], -1, run.id))
    session.said.emit(report.summary)
    if report.warnings:
        show_notice(page, f"{report.summary}\n\n{report.warnings[0]}", "\n".join(report.warnings))
