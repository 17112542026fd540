"""Saves the utterance in sight, with all its panes, as a picture."""

from app.review import files
from base.errors import TribunaError
from base.i18n import tr
from widgets.common.files import ask_to_save
from widgets.review.page import ReviewPage
from widgets.review.picture import Picture

_KINDS = {".svg": "SVG", ".pdf": "PDF", ".png": "PNG"}


def save_picture(page: ReviewPage) -> None:
    focus, board = page.focus, page.view.board
    if focus is None:
        return
    title = f"{focus.debate.name} · {page.view.title.text()}"
    picture = Picture(title, board.text, board.contents, board.text_font())
    name = f"{focus.debate.name}-{focus.utterance.number}"
    if path := ask_to_save(page, tr("Save the side-by-side view"), name, _KINDS):
        if path.suffix.lower() not in _KINDS:
            raise TribunaError(tr("{path}: the name must end in .svg, .pdf or .png.", path=path))
        files.save_picture(path, picture.render(path.suffix))
        page.session.said.emit(tr("Saved {path}.", path=path))
