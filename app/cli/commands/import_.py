"""tribuna import"""

from pathlib import Path
from typing import Annotated

import typer

from app.cli import options
from app.cli.progress import terminal_progress
from app.importing.debates import FORMATS, import_into
from app.shell import log


def command(
    project: options.ProjectPath,
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Files or folders.")],
    format: Annotated[
        str | None, typer.Option(metavar="F", help=f"Only this format: {', '.join(FORMATS)}.")
    ] = None,
    layer: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Import as another annotator's gold, under this name."),
    ] = None,
) -> None:
    """Import corpus files or folders, and create the project if need be."""
    if format is not None and format.lower() not in FORMATS:
        raise typer.BadParameter(f"choose one of {', '.join(FORMATS)}", param_hint="--format")
    with terminal_progress("import") as progress:
        report = import_into(project, paths, progress, format and format.lower(), layer)
    for message in (*report.warnings, report.summary):
        log.tell(message)
    if report.refused:
        raise typer.Exit(1)
