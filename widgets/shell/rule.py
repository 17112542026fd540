"""Keeps each project's threshold and counting rule, so that it reopens with the same figures."""

from contextlib import suppress
from fractions import Fraction

from app.shell import projects
from metrics.counts import Counting, Rule
from widgets.shell.main_window import MainWindow


def install(window: MainWindow) -> None:
    session = window.session
    path = session.workspace.project.path
    view = projects.remembered_view(path)
    with suppress(KeyError, ValueError, TypeError, ZeroDivisionError):
        session.rule = Rule(Fraction(view["threshold"]), Counting(view["counting"]))

    def save() -> None:
        rule = session.rule
        projects.remember_view(path, threshold=str(rule.threshold), counting=rule.counting.value)

    window.closing.connect(save)
