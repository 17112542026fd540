"""Credit and terms of DEBISS-Arg, shown before anything is downloaded."""

from PySide6.QtWidgets import QCheckBox, QLabel, QWidget

from base.i18n import tr
from widgets.common.controls import label, named, selectable
from widgets.gold.form import FormDialog, form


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
