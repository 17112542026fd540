"""“Get DEBISS-Arg…”: credit and terms, the download, and the offer to re-anchor debate 1."""

from pathlib import Path

from PySide6.QtWidgets import QApplication

from app.gold import debiss
from app.gold.auditing import drift_message
from app.gold.reanchoring import plan_reanchoring
from app.importing.debates import ImportReport, import_into, import_paths
from app.review.trail import Place
from app.shell import preferences
from app.shell.sample import sample_path
from argumentation.editing.reanchoring import Reanchoring
from base.changes import Change
from base.i18n import tr
from base.progress import Progress
from storage.db.project import SUFFIX
from widgets.common.dialogs import confirm, show_notice
from widgets.gold.debiss_dialog import DebissDialog
from widgets.shell.main_window import MainWindow


def get_debiss(window: MainWindow) -> None:
    session, source, target = window.session, debiss.source(), _target(window)
    is_open = target == session.workspace.project.path
    dialog = DebissDialog(window, source.repository, source.commit, source.host, str(target))
    if not dialog.ask():
        return
    with_later = dialog.with_later.isChecked()

    def work(progress: Progress) -> ImportReport:
        paths = debiss.fetch_corpus(with_later, progress)
        if is_open:
            return import_paths(session.workspace, paths, progress)
        return import_into(target, paths, progress)

    def done(report: ImportReport) -> None:
        if not is_open:
            window.switch_requested.emit(target, False)
        if shown := _window_of(target):
            _show_corpus(shown, report)

    session.tasks.start(tr("Getting DEBISS-Arg"), work, done)


def _target(window: MainWindow) -> Path:
    """The open project, unless it is the sample or cannot be written."""
    project = window.session.workspace.project
    if project.read_only or project.path == sample_path().resolve():
        return (preferences.projects_folder() / f"DEBISS-Arg{SUFFIX}").resolve()
    return project.path


def _window_of(project: Path) -> MainWindow | None:
    shown = (
        w for w in QApplication.topLevelWidgets() if isinstance(w, MainWindow) and w.isVisible()
    )
    return next((w for w in shown if w.session.workspace.project.path == project), None)


def _show_corpus(window: MainWindow, report: ImportReport) -> None:
    session, workspace = window.session, window.session.workspace
    session.announce(Change.DEBATES | Change.GOLD | Change.RUNS)
    session.said.emit(report.summary)
    # The offer to re-anchor says more than the import's own warning of drift.
    if warnings := [own for own in report.warnings if own != drift_message([debiss.DRIFTED])]:
        show_notice(window, "\n\n".join([report.summary, *warnings]))
    for info in workspace.debates():
        if info.id in report.debate_ids and info.name == debiss.DRIFTED:
            session.go_to(Place(info.id, -1))
            _check_drift(window, info.id, report.summary)


def _check_drift(window: MainWindow, debate_id: int, summary: str) -> None:
    session = window.session

    def offer(plan: Reanchoring) -> None:
        question = tr(
            "The transcript of debate 1 was tidied after it was annotated, so many of its spans "
            "are off their words and right answers would be scored as wrong. Re-anchor it from "
            "its earlier transcript? You can still score on the gold as imported afterwards."
        )
        if plan.changes_anything and confirm(window, f"{summary}\n\n{question}", tr("Preview…")):
            session.go_to(Place(debate_id, -1))
            window.menus.trigger("reanchor")

    earlier = debiss.earlier_file().path
    session.tasks.start(
        "", lambda _: plan_reanchoring(session.workspace, debate_id, earlier), offer
    )
