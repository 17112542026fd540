"""Faults of the input or the environment, kept apart from bugs."""

from base.i18n import tr


class TribunaError(Exception):
    """Its message says what happened, where, and what to do. It is shown without a traceback."""


class Stopped(TribunaError):  # noqa: N818
    """The user pressed Stop."""

    def __init__(self) -> None:
        super().__init__(tr("Stopped."))
