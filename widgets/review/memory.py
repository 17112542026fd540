"""Brings Review back as the user left it: the place and runs per project, the layout for all."""

from contextlib import suppress
from typing import TYPE_CHECKING

from app.review.trail import Place
from app.shell import preferences, projects

if TYPE_CHECKING:
    from widgets.review.page import ReviewPage


def save(page: "ReviewPage") -> None:
    if page.focus is None:
        return
    sizes = [splitter.sizes() for splitter in page.view.splitters]
    if all(map(all, sizes)):
        preferences.remember("review-layout", sizes)
    place = page.focus.place
    projects.remember_view(
        page.workspace.project.path,
        place=[place.debate_id, place.utterance, place.run_id],
        shown=page.walk.shown,
    )


def restore(page: "ReviewPage") -> Place | None:
    """Call it once the cursor knows the runs. Returns the place to go back to."""
    layout: list[list[int]] = preferences.get("review-layout", [])
    with suppress(TypeError, ValueError):
        for splitter, sizes in zip(page.view.splitters, layout, strict=False):
            splitter.setSizes([int(size) for size in sizes])
    walk, view = page.walk, projects.remembered_view(page.workspace.project.path)
    walk.shown = list(walk.runs)[-2:][::-1]
    with suppress(KeyError, TypeError):
        walk.shown = [run_id for run_id in view["shown"] if run_id in walk.runs] or walk.shown
        return Place(*view["place"])
    return None
