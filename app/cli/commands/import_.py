"""tribuna import"""

from pathlib import Path
from typing import Annotated

import typer

from app.cli import options
from app.cli.progress import terminal_progress
from app.importing.debates import FORMAT_NAMES, ImportChoices, import_into
from app.shell import log


def command(
    project: options.ProjectPath,
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Files or folders.")],
    format: Annotated[
        str | None, typer.Option(metavar="F", help=f"Only this format: {', '.join(FORMAT_NAMES)}.")
    ] = None,
    layer: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Import as another annotator's gold, under this name."),
    ] = None,
    encoding: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="How the text files were saved, such as cp1252."),
    ] = None,
) -> None:
    """Import corpus files or folders, and create the project if need be."""
    if format is not None and format.lower() not in FORMAT_NAMES:
        raise typer.BadParameter(f"choose one of {', '.join(FORMAT_NAMES)}", param_hint="--format")
    try:
        b"a".decode(encoding or "utf-8", "ignore")
    except (LookupError, ValueError):
        raise typer.BadParameter("there is no such encoding", param_hint="--encoding") from None
    choices = ImportChoices(format and format.lower(), encoding)
    with terminal_progress("import") as progress:
        report = import_into(project, paths, progress, choices, layer)
    for message in (*report.warnings, report.summary):
        log.tell(message)
    if report.refused:
        raise typer.Exit(1)
