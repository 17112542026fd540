"""Verdicts in Review, and their menu entries."""

from collections.abc import Callable
from functools import partial

from app.window.errors.judging import Judge
from app.window.main_window import MainWindow
from app.window.menus import Menu
from app.window.review.page import ReviewPage
from argumentation.i18n import tr
from argumentation.verdicts import Verdict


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
