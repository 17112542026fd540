"""Verdicts in Review, and their menu entries."""

from collections.abc import Callable
from functools import partial

from argumentation.verdicts import Verdict
from base.i18n import tr
from widgets.review.page import ReviewPage
from widgets.shell.main_window import MainWindow
from widgets.shell.menus import Menu
from widgets.verdicts.judging import Judge


def install(window: MainWindow) -> None:
    def extend(_: str, page: object) -> None:
        if isinstance(page, ReviewPage):
            Judge(page)

    def run(action: Callable[[Judge], object]) -> None:
        page = window.page("review")
        judge = page.findChild(Judge)
        assert judge is not None
        if page.isVisible():
            action(judge)
        else:
            # The pair that is selected there is not the one that the user is looking at.
            window.session.said.emit(tr("Pairs are judged in Review. Open one there first."))

    window.page_built.connect(extend)
    entries: list[tuple[str, str, int, Callable[[Judge], object]]] = [
        *(
            (own.value, own.words(), key, partial(Judge.give, verdict=own))
            for key, own in enumerate(Verdict, 1)
        ),
        ("withdraw-verdict", tr("Withdraw the verdict"), 0, partial(Judge.give, verdict=None)),
        ("star", tr("Star for the report"), 4, Judge.toggle_star),
        ("note", tr("Write a note"), 5, Judge.write_note),
    ]
    for at, (name, text, key, action) in enumerate(entries):
        # The key is only shown here: as a shortcut of the window it would work in every view.
        window.menus.add(name, Menu.EDIT, 300 + at, f"{text}\t{key}", partial(run, action))
