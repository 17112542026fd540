"""Each view turns a scored comparison into tables and charts, for the window and the report."""

from dataclasses import dataclass

from metrics.scores import ALL


@dataclass(frozen=True, slots=True)
class ViewOptions:
    """What the views can be asked for. Each reads those that concern it."""

    figure: str = "f1"
    label: str = ALL
    run: int | None = None
    """The id of one run to look at closely."""
    first: int | None = None
    second: int | None = None
    slices: str = "person"
    """The value of a `Pooling` of speakers, or `length`."""
