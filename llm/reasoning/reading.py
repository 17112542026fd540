"""Reads which option a reply chose. It never guesses: what is in doubt is unreadable."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from argumentation.reasoning.sets import UNREADABLE
from argumentation.request import Finish, Reply
from llm.reading.blocks import blocks, without_thinking

CHOICE_READER_VERSION = 1
"""Raise it when the same reply would be read in another way."""

Options = Sequence[Sequence[str]]

_KEYS = {"answer", "finalanswer", "option", "choice", "resposta", "respostafinal", "opcao"}
_KEYS |= {"alternativa", "escolha", "correctanswer", "correctoption", "respostacorreta"}
_OPTION = (
    r"(?:(?:the|a) )?(?:(?:option|choice|opcao|alternativa) ?)?(?:(?:number|numero|no\.?) ?|#)?"
)
_NUMBER = r"[(\[{\"']*(\d{1,4})[)\]}\"']*"
_BARE = re.compile(rf"{_OPTION}{_NUMBER}[.:]?")
_LEADING = re.compile(rf"{_OPTION}{_NUMBER} ?[.:)–—-]? (.+)", re.DOTALL)
# Only the end of a clause may follow the number: not "3 or 4", "3.5", "3, 4" or "3 times".
_ENDS = r"(?= ?(?:$|[\n!<“\"]|[.,;:(–—-](?![ \w]{0,12}\d)|because\b|since\b|porque\b|pois\b))"
_ANSWER = r"(?:answer|resposta|solution|solucao|(?:correct|right|best|my) (?:option|choice)"
_ANSWER += r"|(?:opcao|alternativa) (?:correta|certa))(?: correta| certa| final)?"
_IS = r"[\"']?(?: ?[:=>]| is:?| e:?| would be| seria)\s*"
_FINAL = re.compile(rf"\b(?:final answer|resposta final){_IS}{_OPTION}{_NUMBER}{_ENDS}")
_AFFIRMED = r"(?<!wrong )(?<!incorrect )(?<!if the )(?<!se a )"
_STATED = (
    re.compile(rf"{_AFFIRMED}\b{_ANSWER}{_IS}{_OPTION}{_NUMBER}{_ENDS}"),
    re.compile(rf"\b(?:i choose|i pick|i select|(?<!nao )escolho) {_OPTION}{_NUMBER}{_ENDS}"),
    re.compile(
        rf"(?:^|[.\n] ?){_OPTION}{_NUMBER} (?:is|e|esta) (?:the |a )?"
        r"(?:correct|right|correta|certa|answer|resposta)\b(?![^.\n]*\?)"
    ),
    re.compile(r"\\boxed\{(\d{1,4})\}"),
)
_PAIR_LABEL = re.compile(r"\b(?:x|y|first|second|primeiro|segundo|and|e)\b")


def read_choice(reply: Reply, options: Options) -> int:
    """Return the index of the option that the reply chose, or UNREADABLE."""
    if reply.finish is not Finish.STOP:
        return UNREADABLE
    text = without_thinking(reply.text)
    found = set(_in_json(text, options)) or _in_words(text, options)
    return found.pop() if len(found) == 1 else UNREADABLE


def _in_json(text: str, options: Options) -> Iterator[int]:
    for block in blocks(text):
        for value in block.value if isinstance(block.value, list) else [block.value]:
            if isinstance(value, dict):
                keyed = (said for key, said in value.items() if _letters(_plain(str(key))) in _KEYS)
                yield from (_of_value(said, options) for said in keyed)


def _of_value(value: object, options: Options) -> int:
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int | str):
        return UNREADABLE
    found = _in_words(str(value), options)
    return found.pop() if len(found) == 1 else UNREADABLE


def _in_words(text: str, options: Options) -> set[int]:
    plain = _plain(text)
    if bare := _BARE.fullmatch(plain):
        return {_index(bare[1], options)}
    if quoted := _quoted(plain, options):
        return quoted
    if (leading := _LEADING.fullmatch(plain)) and (quoted := _quoted(leading[2], options)):
        return quoted | {_index(leading[1], options)}
    numbers = _FINAL.findall(plain) or [
        *(number for pattern in _STATED for number in pattern.findall(plain)),
        *_alone_on_a_line(plain.split("\n")),
    ]
    return {_index(number, options) for number in numbers}


def _alone_on_a_line(lines: list[str]) -> list[str]:
    """Find a number above or below an explanation. Several, as in a list, choose nothing."""
    found = [(at, bare[1]) for at, line in enumerate(lines) if (bare := _BARE.fullmatch(line))]
    is_heading = bool(found) and lines[found[0][0]].endswith(":")
    is_answer = len(found) == 1 and found[0][0] in (0, len(lines) - 1) and not is_heading
    return [found[0][1]] if is_answer else []


def _quoted(plain: str, options: Options) -> set[int]:
    """Return the options whose words are all that was written."""

    def words(text: str, pair: bool) -> str:
        return _letters(_PAIR_LABEL.sub("", text) if pair else text)

    pair = len(options[0]) > 1
    said = words(plain, pair)
    return {
        at
        for at, option in enumerate(options)
        if said and said == words(_plain(" ".join(option)), pair)
    }


def _index(number: str, options: Options) -> int:
    return int(number) - 1 if 1 <= int(number) <= len(options) else UNREADABLE


def _plain(text: str) -> str:
    """Return the text in lower case, without accents, Markdown marks and empty lines."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    lines = (" ".join(line.split()) for line in re.sub(r"```\w*\n|[*_`$]", "", bare).splitlines())
    return "\n".join(filter(None, lines))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))
