"""“Get DEBISS-Arg…”: credit and terms, the download, and the offer to re-anchor debate 1."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QLabel, QWidget

from app.gold import debiss
from app.gold.reanchoring import plan_reanchoring
from app.importing.debates import ImportReport
from app.review.trail import Place
from argumentation.audit import drift_message
from argumentation.editing.reanchoring import Reanchoring
from base.i18n import tr
from widgets.common.controls import label, named, selectable
from widgets.common.dialogs import confirm, show_notice
from widgets.gold.form import FormDialog, form
from widgets.importing.opening import import_files
from widgets.shell.main_window import MainWindow


class DebissDialog(FormDialog):
    def __init__(self, parent: QWidget, repository: str, commit: str, host: str, into: str) -> None:
        super().__init__(parent, tr("Get DEBISS-Arg"))
        self.with_later = QCheckBox(tr("Also get debate 12, which was published after the paper"))
        credit = tr(
            "The AINDA project, Federal University of Campina Grande. Please cite: Pereira, Gomes "
            "and Campelo (2025), “{paper}”.",
            paper="Evaluating LLMs on Argument Mining Tasks in Brazilian Portuguese Debate Data",
        )
        terms = tr("Free for research. For any other use, ask its makers.")
        facts = form(
            _fact(tr("Made by"), credit),
            _fact(tr("Terms"), terms),
            _fact(tr("Repository"), f"github.com/{repository}"),
            _fact(tr("Commit"), commit),
            _fact(tr("Goes into"), into),
        )
        summary = tr(
            "Nine debates among students, in Brazilian Portuguese, with their arguments, premises, "
            "evidence, claims and relations."
        )
        privacy = tr(
            "The files, under 1 MB in all, come from {host}, and each is checked against its "
            "checksum. None of your texts is sent.",
            host=host,
        )
        self.lay_out(
            label("DEBISS-Arg", "title"),
            label(summary, wrap=True),
            facts,
            self.with_later,
            label(privacy, "muted", wrap=True),
            action=tr("Download"),
        )
        self.setMinimumWidth(640)


def _fact(name: str, text: str) -> QLabel:
    widget = named(selectable(text), name)
    widget.setAccessibleDescription(text)
    return widget


def get_debiss(window: MainWindow) -> None:
    """Show the credit and the terms, then download the corpus and import it."""
    source, target = debiss.source(), debiss.target_project(window.session.workspace)
    dialog = DebissDialog(window, source.repository, source.commit, source.host, str(target))
    if dialog.ask():
        window.session.tasks.start(
            tr("Getting DEBISS-Arg"),
            partial(debiss.fetch_corpus, dialog.with_later.isChecked()),
            partial(import_files, window, on_done=_show_corpus, new_project=target),
        )


def _show_corpus(window: MainWindow, report: ImportReport) -> None:
    session, workspace = window.session, window.session.workspace
    session.said.emit(report.summary)
    # The offer to re-anchor says more than the import's own warning of drift.
    if warnings := [
        warning for warning in report.warnings if warning != drift_message([debiss.DRIFTED])
    ]:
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
