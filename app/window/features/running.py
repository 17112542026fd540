"""Run model, Stop, Settings and the Runs view."""

from app.window.main_window import MainWindow
from app.window.menus import Menu
from app.window.page import Page
from argumentation.i18n import tr


def install(window: MainWindow) -> None:
    def build() -> Page:
        from app.window.running.page import RunsPage

        return RunsPage(window)

    def run_model() -> None:
        from app.window.running.run_dialog import RunDialog

        RunDialog(window).ask()

    def stop() -> None:
        from app.window.running.queue import run_queue

        run_queue(window).stop_all()
        for task in window.session.tasks.shown():
            task.stop()

    def download() -> None:
        from app.window.running.download import DownloadDialog

        DownloadDialog(window).ask()

    def settings() -> None:
        from app.window.running.settings import SettingsDialog

        SettingsDialog(window).ask()

    window.add_page("runs", 70, tr("Runs"), build)
    add = window.menus.add
    add("run-model", Menu.RUN, 0, tr("&Run model…"), run_model, "Ctrl+R")
    stopping = add("stop", Menu.RUN, 1, tr("&Stop everything"), stop, "Ctrl+.")
    add("download-model", Menu.RUN, 210, tr("&Download model…"), download)
    add("settings", Menu.EDIT, 900, tr("Se&ttings…"), settings, "Ctrl+,")
    tasks = window.session.tasks
    stopping.setEnabled(False)
    tasks.changed.connect(lambda: stopping.setEnabled(bool(tasks.shown())))
