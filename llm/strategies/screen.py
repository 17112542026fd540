"""Screen first: a one-word question on whether a turn holds anything to mark."""

import re

from argumentation.debate import Utterance
from argumentation.request import Finish, Message, Prompt, Reply
from argumentation.words import searchable
from base.errors import TribunaError
from base.i18n import tr
from llm.reading.blocks import without_thinking
from llm.strategies.prompts import Setting
from llm.strategies.recipe import Part, Recipe

_LONGEST_ANSWER = 4
"""Some tokenizers spell the word in three tokens, and one more shows that the word has ended."""
_ROLE = re.compile(r"^\[(system|user|assistant)\][ \t]*(?:\n|\Z)", re.MULTILINE)
_NO = re.compile(r"""\W*(?:\w+"\s*:\s*"?)?(?:talk|conversa|no|nao|false)[ *_]*(?:[^\w\s]|\n|\Z)""")
_PROBE = "\ue000"


def screen_prompt(recipe: Recipe, setting: Setting, turn: Utterance) -> Prompt:
    """Return the question. Its template is cut into messages before any text is inserted."""
    source = recipe.templates[setting.language][Part.SCREEN]
    values = {"topic": setting.topic, "speaker": turn.speaker, "text": turn.text}
    pieces = ["user", *_ROLE.split(source)]
    messages, line = [], 0
    for role, piece in zip(pieces[::2], pieces[1::2], strict=True):
        if piece.strip():
            # The comment keeps the numbers of lines right in the message about a mistake.
            padded = "{#" + "\n" * line + "#}" + piece.strip("\n")
            messages.append(
                Message(role, recipe.fill(setting.language, Part.SCREEN, values, padded))
            )
        line += piece.count("\n") + 1
    return Prompt(tuple(messages), longest_answer=_LONGEST_ANSWER)


def check_screen(recipe: Recipe, setting: Setting) -> None:
    """Raise if the question cannot be filled in, or would not end with the utterance."""
    last = screen_prompt(recipe, setting, Utterance(0, "", _PROBE)).messages[-1:]
    if not last or last[0].role != "user" or _PROBE not in last[0].content:
        message = tr(
            "The question for “Screen first” must end with a [user] part that holds {field}.",
            field="{{ text }}",
        )
        raise TribunaError(message)


def stops(reply: Reply) -> bool:
    """Tell whether the reply is plainly “talk” or “no”. Any doubt lets the turn through."""
    answer = searchable(without_thinking(reply.answer))
    return reply.finish is Finish.STOP and bool(_NO.match(answer))
