"""Settings: the services and their keys, the offline switch, and the user's name."""

from PySide6.QtWidgets import QCheckBox, QListWidget, QStackedWidget, QWidget

from app.runs import endpoints
from app.runs.endpoints import OLLAMA, SERVICES
from app.shell import preferences
from base.i18n import tr
from widgets.common.controls import card, column, label, line_edit, named, row
from widgets.common.dialogs import Dialog
from widgets.runs.service_form import ServiceForm
from widgets.shell.main_window import MainWindow


class SettingsDialog(Dialog):
    """There is nothing to save by hand: closing it in any way keeps what was typed."""

    def __init__(
        self, window: MainWindow, parent: QWidget | None = None, provider: str = OLLAMA
    ) -> None:
        super().__init__(parent or window, tr("Settings"))
        self._session = window.session
        self.forms: dict[int, ServiceForm] = {}
        self.services = named(QListWidget(), tr("Services"))
        self.services.addItems([tr(service.title) for service in SERVICES.values()])
        self.services.setFixedWidth(self.services.sizeHintForColumn(0) + 24)
        self._stack = QStackedWidget()
        self.offline = QCheckBox(tr("Offline mode: never send text out of this computer"))
        self.offline.setChecked(endpoints.is_offline())
        self.offline.setEnabled(not endpoints.is_forced_offline())
        self.author = line_edit(tr("Your name"))
        self.author.setText(preferences.author())
        privacy = tr("A key goes only to its own service, and never into a project or an export.")
        self.lay_out(
            self.offline,
            row(self.services, card(self._stack)),
            label(privacy, "muted", wrap=True),
            column(
                label(tr("Your name, recorded with your edits and verdicts"), "heading"),
                self.author,
                gap=4,
            ),
        )
        self.resize(780, 540)
        self.offline.toggled.connect(endpoints.set_offline)
        self.services.currentRowChanged.connect(self._show_service)
        self.services.setCurrentRow(list(SERVICES).index(provider))
        self.services.setFocus()

    @property
    def form(self) -> ServiceForm:
        return self.forms[self.services.currentRow()]

    def done(self, result: int) -> None:
        for at, form in self.forms.items():
            # Escape still leaves when an address is wrong, without it.
            if not form.save() and result == self.DialogCode.Accepted:
                self.services.setCurrentRow(at)
                return
            if form.key.isModified() and form.key.text().strip():
                self.services.setCurrentRow(at)
                # A key that is refused once does not hold the dialog open a second time.
                form.key.setModified(False)
                form.keep_key(lambda: self.done(result))
                return
        for form in self.forms.values():
            form.abandon()
        if self.author.text().strip() != preferences.author():
            preferences.remember("author", self.author.text().strip())
        super().done(result)

    def _show_service(self, at: int) -> None:
        """Show a service's form, built late so that the keyring is opened only if needed."""
        if at not in self.forms:
            self.forms[at] = ServiceForm(self._session, list(SERVICES.values())[at])
            self._stack.addWidget(self.forms[at])
            before: QWidget = self.services
            for field in self.forms[at].findChildren(QWidget):
                if field.focusPolicy() and not field.focusProxy():
                    self.setTabOrder(before, field)
                    before = field
        self._stack.setCurrentWidget(self.forms[at])
