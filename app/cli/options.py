"""Arguments and options that several commands take."""

from fractions import Fraction
from pathlib import Path
from typing import Annotated

import typer

from metrics.counts import Counting, Rule

ProjectPath = Annotated[Path, typer.Argument(metavar="PROJECT", help="The project file.")]
Threshold = Annotated[
    str, typer.Option(metavar="T", help="A pair matches above this similarity, from 0 to 1.")
]
CountingRule = Annotated[
    Counting, typer.Option(help="Lenient: a pair under the threshold is no false negative.")
]
AsImported = Annotated[
    bool, typer.Option("--as-imported", help="Use the gold as it was imported, before any edit.")
]
RunNames = Annotated[
    list[str] | None, typer.Option("--run", metavar="RUN", help="Only this run; may be repeated.")
]
DebateNames = Annotated[
    list[str] | None,
    typer.Option("--debate", metavar="D", help="Only this debate; may be repeated."),
]
Layer = Annotated[
    str | None, typer.Option(metavar="NAME", help="This gold layer, not the reference.")
]
DEFAULT_THRESHOLD = f"{float(Rule().threshold):.2f}"


def rule_from(threshold: str, counting: Counting, as_imported: bool = False) -> Rule:
    try:
        value = Fraction(threshold.replace(",", "."))
    except (ValueError, ZeroDivisionError):
        value = None
    if value is None or not 0 <= value <= 1:
        raise typer.BadParameter(
            "give a number from 0 to 1, such as 0.70", param_hint="--threshold"
        )
    return Rule(value, counting, as_imported)
