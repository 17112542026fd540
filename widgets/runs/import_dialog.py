"""File > Import predictions."""

from base.changes import Change
from base.i18n import tr
from storage.db.runs import free_name
from widgets.common.dialogs import ask_text, show_notice
from widgets.common.files import ask_to_open
from widgets.shell.main_window import MainWindow
from widgets.shell.menus import Menu


def install(window: MainWindow) -> None:
    window.menus.add("import-run", Menu.FILE, 150, tr("Import &predictions…"), lambda: _ask(window))


def _ask(window: MainWindow) -> None:
    from app.runs.importing import ImportedRun, import_run

    session, title = window.session, tr("Import predictions")
    kinds = {".jsonl .json .ndjson": tr("JSON Lines, one utterance a line"), "": tr("All files")}
    paths = ask_to_open(window, title, kinds)
    if not paths:
        return
    suggested = free_name(session.workspace.project, paths[0].stem)
    name = ask_text(window, title, tr("Name of the new run"), suggested)
    if name is None:
        return

    def done(imported: ImportedRun) -> None:
        session.announce(Change.RUNS | Change.RESULTS)
        session.said.emit(imported.summary)
        if imported.warnings:
            show_notice(window, "\n\n".join([imported.summary, *imported.warnings]))

    session.tasks.start(
        title, lambda progress: import_run(session.workspace, paths[0], name, progress), done
    )
