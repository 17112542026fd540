"""File > Import predictions."""

from base.i18n import tr
from widgets.common.dialogs import ask_text, show_notice
from widgets.common.files import ask_to_open
from widgets.shell.main_window import MainWindow


def import_predictions(window: MainWindow) -> None:
    from app.runs.importing import ImportedRun, import_run, suggested_name

    session, title = window.session, tr("Import predictions")
    kinds = {".jsonl .json .ndjson": tr("JSON Lines, one utterance a line"), "": tr("All files")}
    paths = ask_to_open(window, title, kinds)
    if not paths:
        return
    suggested = suggested_name(session.workspace, paths[0])
    name = ask_text(window, title, tr("Name of the new run"), suggested)
    if name is None:
        return

    def done(imported: ImportedRun) -> None:
        session.said.emit(imported.summary)
        if imported.warnings:
            show_notice(window, "\n\n".join([imported.summary, *imported.warnings]))

    session.write(
        lambda progress: import_run(session.workspace, paths[0], name, progress), done, title=title
    )
