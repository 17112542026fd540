"""Cuts a text into clauses: the units that a model or a baseline can point at without quoting."""

import re

from argumentation.debate import Range

LONGEST = 40
"""In words. Speech recognisers often write no punctuation, and a turn would be one clause."""

# White space must follow the mark, so that 0,5 and 10:30 stay whole.
_END = re.compile(r"""[.?!,;:…]["'”’»)\]]*(?=\s)|[\n\r\u2028\u2029]""")
_WORD = re.compile(r"\S+")
_LINKS = re.compile(
    r"mas|porque|pois|então|porém|quando|aí|e|but|because|so|however|when|which|and", re.IGNORECASE
)


def clauses(text: str) -> list[Range]:
    """Return the clauses in order, each with its closing mark; they hold every word once."""
    ends = [end.end() for end in _END.finditer(text)]
    found: list[Range] = []
    for start, end in zip([0, *ends], [*ends, len(text)], strict=True):
        if words := list(_WORD.finditer(text, start, end)):
            found += _shortened(words)
    return found


def _shortened(words: list[re.Match[str]]) -> list[Range]:
    """Halve a long run of words, before the linking word nearest its middle if there is one."""
    if len(words) <= LONGEST:
        return [(words[0].start(), words[-1].end())]
    middle, reach = len(words) // 2, LONGEST // 3
    links = [at for at in range(middle - reach, middle + reach) if _LINKS.fullmatch(words[at][0])]
    cut = min(links, key=lambda at: abs(at - middle), default=middle)
    return _shortened(words[:cut]) + _shortened(words[cut:])
