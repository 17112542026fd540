"""What the bubbles of a conversation say."""

from collections.abc import Sequence

from argumentation.dialogue.game import Player
from argumentation.dialogue.play import Play
from argumentation.dialogue.record import Line, kind_title, turns
from base.i18n import tr
from widgets.dialogue.conversation import Bubble, Conversation


def status_of(is_in: bool) -> tuple[str, str]:
    """Its words and its colour."""
    return (tr("✓ in"), "good") if is_in else (tr("✗ out"), "bad")


def move_bubble(play: Play, at: int) -> Bubble:
    line, move = play.lines[at], play.game.moves[at]
    parts = [f"{at + 1}", f"{line.speaker} {kind_title(move.kind)}"]
    if move.target is not None:
        parts.append(tr("answers {number}", number=move.target + 1))
    if line.switch:
        parts.append(tr("topic switch"))
    text = tr("Not spoken: the reason comes unasked.") if line.implied else line.text
    status = status_of(play.game.is_in(at))
    second = line.speaker is Player.BOB
    return Bubble(second, " · ".join(parts), text, *status, line.implied, move.target)


def show_turns(view: Conversation, lines: Sequence[Line]) -> None:
    """Speakers and words only: nothing tells how the dialogue was made."""
    said = [Bubble(who is Player.BOB, who.value, text) for who, text in turns(lines)]
    view.selectionModel().clear()
    view.show_bubbles(len(said), said.__getitem__)
    view.scrollToTop()
