"""tribuna export"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from app.cli import options
from app.cli.progress import terminal_progress
from app.shell import log
from app.tables import Selection
from app.tables.catalogue import TABLES
from app.tables.exporting import export_tables, export_warning, print_table
from app.workspace import Workspace
from metrics.counts import Counting


def command(
    project: options.ProjectPath,
    table: Annotated[str, typer.Argument(metavar="TABLE", help=", ".join(TABLES))],
    runs: options.RunNames = None,
    set_name: options.SetName = None,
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
        options.look_at_set(workspace, set_name)
        chosen = [workspace.find_run(name, None) for name in dict.fromkeys(runs or [])]
        selection = Selection(workspace, rule, chosen, progress)
        if warning := export_warning(selection, [table]):
            log.tell(warning)
        if output:
            export_tables(selection, {table: output}, portuguese)
        else:
            print_table(selection, table, sys.stdout, portuguese)
