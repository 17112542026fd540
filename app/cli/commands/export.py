"""tribuna export"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from app.cli import options
from app.cli.progress import terminal_progress
from app.shell import log
from app.tables import TABLES, Selection, build_table
from app.tables.exporting import export_table, export_warning
from app.workspace import Workspace
from metrics.counts import Counting


def command(
    project: options.ProjectPath,
    table: Annotated[str, typer.Argument(metavar="TABLE", help=", ".join(TABLES))],
    runs: options.RunNames = None,
    threshold: options.Threshold = options.DEFAULT_THRESHOLD,
    counting: options.CountingRule = Counting.STRICT,
    as_imported: options.AsImported = False,
    portuguese: Annotated[
        bool, typer.Option("--excel-pt", help="Semicolons and decimal commas.")
    ] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="A .csv or .xlsx file.")
    ] = None,
) -> None:
    """Write a table as CSV, to standard output or a file, or as a workbook."""
    if table not in TABLES:
        raise typer.BadParameter(f"choose one of {', '.join(TABLES)}", param_hint="TABLE")
    rule = options.rule_from(threshold, counting, as_imported)
    with Workspace.open(project) as workspace, terminal_progress(table) as progress:
        chosen = [workspace.find_run(name, None) for name in dict.fromkeys(runs or [])]
        selection = Selection(workspace, rule, chosen, progress)
        if warning := export_warning(selection, [table]):
            log.tell(warning)
        if output:
            export_table(selection, table, output, portuguese)
            return
        frame = build_table(table, selection)
    from storage.exports.sheets import write_csv

    write_csv(frame, sys.stdout, portuguese)
