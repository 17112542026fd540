"""tribuna export-gold"""

from pathlib import Path
from typing import Annotated

import typer

from app.cli import options
from app.cli.progress import terminal_progress
from app.gold.exporting import DEBISS, GOLD_FORMATS, export_gold
from app.shell import log
from app.workspace import Workspace


def command(
    project: options.ProjectPath,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FOLDER", help="Created if need be.")
    ],
    format: Annotated[str, typer.Option(metavar="F", help=" or ".join(GOLD_FORMATS))] = DEBISS,
    debates: options.DebateNames = None,
    layer: options.Layer = None,
    as_imported: options.AsImported = False,
) -> None:
    """Write the gold as DEBISS CSV, brat or ELAN files."""
    if format.lower() not in GOLD_FORMATS:
        raise typer.BadParameter(f"choose {' or '.join(GOLD_FORMATS)}", param_hint="--format")
    with Workspace.open(project) as workspace, terminal_progress("export-gold") as progress:
        done = export_gold(
            workspace,
            workspace.find_debates(debates or []),
            output,
            format.lower(),
            layer=layer,
            as_imported=as_imported,
            progress=progress,
        )
    for message in (*done.warnings, done.summary):
        log.tell(message)
