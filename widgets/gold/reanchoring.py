"""Re-anchors the debate in Review, after a preview of what would move."""

from pathlib import Path

from app.gold import debiss
from app.gold.reanchoring import description_of, plan_reanchoring, summary_of
from app.review.focus import Focus
from argumentation.editing.reanchoring import Reanchoring
from base.errors import Stopped, TribunaError
from base.i18n import tr
from base.progress import Progress
from storage.formats import SUFFIXES
from widgets.common import files
from widgets.gold.editing import commit_edit
from widgets.gold.reanchor_dialog import ReanchorDialog
from widgets.review.page import ReviewPage
from widgets.shell.tasks import Latest


def reanchor(page: ReviewPage, focus: Focus) -> None:
    _Preview(page, focus).show()


class _Preview:
    def __init__(self, page: ReviewPage, focus: Focus) -> None:
        self._session, self._debate, self._layer = page.session, focus.debate, page.walk.layer
        self._is_published = focus.debate.name == debiss.DRIFTED
        host = debiss.source().host if self._is_published else ""
        self._dialog = ReanchorDialog(page, focus.debate.name, host)
        self._planning = Latest(page.session.tasks)
        self._file = Path()

    def show(self) -> None:
        self._dialog.file_wanted.connect(self._choose)
        self._dialog.download_wanted.connect(self._download)
        if self._is_published and debiss.earlier_file().present:
            self._plan(debiss.earlier_file().path)
        self._dialog.ask_to(self._store)
        self._planning.abandon()

    def _choose(self) -> None:
        kinds = {" ".join(SUFFIXES): tr("Transcripts"), "": tr("All files")}
        for path in files.ask_to_open(self._dialog, tr("The earlier version"), kinds):
            self._plan(path)

    def _download(self) -> None:
        self._plan(debiss.earlier_file().path, download=True)

    def _plan(self, path: Path, download: bool = False) -> None:
        def work(progress: Progress) -> Reanchoring:
            if download:
                debiss.fetch([debiss.earlier_file()], progress)
            return plan_reanchoring(self._session.workspace, self._debate.id, path, self._layer)

        def done(plan: Reanchoring) -> None:
            self._dialog.show_plan(plan, summary_of(plan), str(path))

        self._file = path
        self._dialog.show_waiting(tr("Downloading…") if download else tr("Comparing the texts…"))
        self._planning.start(work, done, self._failed)

    def _failed(self, error: Exception) -> None:
        self._dialog.show_waiting(tr("No earlier version is chosen yet."))
        if isinstance(error, TribunaError):
            self._dialog.show_problem(str(error))
        elif not isinstance(error, Stopped):
            self._session.tasks.failed.emit(error)

    def _store(self) -> None:
        if plan := self._dialog.plan:
            text = description_of(self._file)
            commit_edit(self._session, plan.after, text)
            self._session.said.emit(tr("Saved: {edit}. Ctrl+Z undoes it.", edit=text))
