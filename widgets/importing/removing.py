"""Edit > Remove debates, for an import that was a mistake."""

from pathlib import Path

from app.importing.removing import remove_debates
from argumentation.debate import corpus_title
from base.i18n import tr
from widgets.common.checklist import Checklist
from widgets.common.controls import button, label
from widgets.common.dialogs import Dialog, show_notice
from widgets.shell.main_window import MainWindow


def ask_to_remove(window: MainWindow) -> None:
    session = window.session

    def removed(copy: Path) -> None:
        session.history.clear()
        show_notice(window, tr("Removed. The project as it was is kept in {path}.", path=copy))

    if chosen := _ask(window):
        title = tr("Removing debates")
        session.write(lambda _: remove_debates(session.workspace, chosen), removed, title=title)


def _ask(window: MainWindow) -> list[int]:
    infos = window.session.workspace.debates()
    dialog, debates = Dialog(window, tr("Remove debates")), Checklist(tr("Debates"))
    debates.fill((f"{corpus_title(info.corpus)} / {info.name}", info.id) for info in infos)

    def tick_corpus() -> None:
        if infos:
            corpus = infos[max(debates.currentRow(), 0)].corpus
            debates.tick({*debates.ticked(), *(i.id for i in infos if i.corpus == corpus)})

    warning = tr(
        "The ticked debates leave the project with their gold, and with every run's replies to "
        "them, so scores will change. A copy of the project is saved beside it first."
    )
    whole = button(tr("Tick its whole corpus"), tick_corpus)
    dialog.lay_out(label(warning, wrap=True), debates, action=tr("Remove"), extra=(whole,))
    dialog.main_button.setEnabled(False)
    debates.ticks_changed.connect(lambda: dialog.main_button.setEnabled(bool(debates.ticked())))
    dialog.resize(520, 440)
    return debates.ticked() if dialog.ask() else []
