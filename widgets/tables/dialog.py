"""Asks which tables of which runs to export, and how, then writes them in the background."""

from collections.abc import Mapping
from pathlib import Path

from app.shell import preferences
from app.tables import WORKBOOK, Selection
from app.tables.catalogue import TABLES
from app.tables.exporting import export_tables, export_warning
from argumentation.prediction import RunKind
from base import i18n
from base.i18n import decimal, tr
from base.progress import Progress
from metrics.counts import Counting, Rule
from widgets.common import files
from widgets.common.checklist import Checklist
from widgets.common.controls import button, column, combo, label, row
from widgets.common.dialogs import Dialog, confirm, show_notice
from widgets.shell.main_window import MainWindow

CSV, PORTUGUESE = "csv", "csv-pt"


class ExportDialog(Dialog):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window, tr("Export tables"))
        session = window.session
        self.tables = Checklist(tr("Tables"))
        self.tables.fill(
            [(f"{name} — {tr(table.description)}", name) for name, table in TABLES.items()],
            ["scores"],
        )
        titles = session.run_titles()
        runs = [*session.runs(), *session.workspace.runs(RunKind.REASONING)]
        self.runs = Checklist(tr("Runs"))
        self.runs.fill([(titles.get(run.id, run.name), run) for run in runs], runs)
        kinds = [
            (tr("CSV, with commas and decimal points"), CSV),
            (tr("CSV for Excel in Portuguese, with semicolons and decimal commas"), PORTUGUESE),
            (tr("One Excel workbook, a sheet for each table"), WORKBOOK),
        ]
        self.kind = combo(tr("Format"), kinds)
        usual = preferences.get("export-kind", PORTUGUESE if i18n.language() == "pt" else CSV)
        self.kind.setCurrentIndex(max(self.kind.findData(usual), 0))
        lists = row(
            column(label(tr("Tables"), "heading"), self.tables, gap=4),
            column(label(tr("Runs"), "heading"), self.runs, gap=4),
        )
        lists.setStretch(0, 5)
        lists.setStretch(1, 3)
        everything = button(tr("All tables"), lambda: self.tables.tick(TABLES))
        report = button(tr("A report instead…"), lambda: self._report(window), "link")
        rule = label(_describe(session.rule), "muted", wrap=True)
        self.lay_out(lists, self.kind, rule, action=tr("Export…"), extra=(everything, report))
        self.resize(820, 420)
        self.tables.ticks_changed.connect(self._check)
        self.runs.ticks_changed.connect(self._check)

    def _check(self) -> None:
        has_runs = bool(self.runs.ticked()) or not self.runs.count()
        self.main_button.setEnabled(bool(self.tables.ticked()) and has_runs)

    def _report(self, window: MainWindow) -> None:
        self.reject()
        window.menus.trigger("report")


def ask_for_export(window: MainWindow) -> None:
    dialog = ExportDialog(window)
    if not dialog.ask():
        return
    session = window.session
    kind, runs, rule = dialog.kind.currentData(), dialog.runs.ticked(), session.rule
    preferences.remember("export-kind", kind)
    paths = _ask_where(window, dialog.tables.ticked(), kind)

    def write(progress: Progress) -> str:
        selection = Selection(session.workspace, rule, runs, progress)
        export_tables(selection, paths, kind == PORTUGUESE)
        return export_warning(selection, list(paths))

    def done(warning: str) -> None:
        session.said.emit(said)
        if warning:
            show_notice(window, f"{said}\n\n{warning}")

    if written := list(dict.fromkeys(paths.values())):
        said = tr("Saved {path}.", path=written[0].parent if len(written) > 1 else written[0])
        session.tasks.start(tr("Exporting"), write, done)


def _ask_where(window: MainWindow, tables: list[str], kind: str) -> Mapping[str, Path]:
    """Ask for each table's file. Return nothing if the user cancels."""
    stem, title = window.session.workspace.project.path.stem, tr("Export tables")
    if kind == WORKBOOK or len(tables) == 1:
        name = f"{stem}-{tables[0]}" if len(tables) == 1 else stem
        kinds = {WORKBOOK: tr("Excel workbook")} if kind == WORKBOOK else {".csv": "CSV"}
        path = files.ask_to_save(window, title, name, kinds)
        return dict.fromkeys(tables, path) if path else {}
    folder = files.ask_for_folder(window, title, saving=True)
    paths = {name: folder / f"{stem}-{name}.csv" for name in tables} if folder else {}
    taken = ", ".join(path.name for path in paths.values() if path.exists())
    question = tr("These files exist already: {names}. Replace them?", names=taken)
    return paths if not taken or confirm(window, question, tr("Replace")) else {}


def _describe(rule: Rule) -> str:
    text = tr(
        "Scored as in the window: a match is above {threshold}, and the counting is {counting}.",
        threshold=decimal(float(rule.threshold)),
        counting=tr("strict") if rule.counting is Counting.STRICT else tr("lenient"),
    )
    return text + " " + tr("The gold is taken as it was imported.") if rule.as_imported else text
