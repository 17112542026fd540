"""Ways to answer that need no server. Neither looks at the right answer."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random

from argumentation.reasoning.document import reading
from argumentation.reasoning.question import Posed
from base.errors import TribunaError
from base.i18n import later, tr

_WORD = re.compile(r"\w+")


@dataclass(frozen=True, slots=True)
class ChoiceBaseline:
    description: str
    """A template for `tr`."""
    choose: Callable[[Posed, Random], int]


def _at_random(posed: Posed, random: Random) -> int:
    return random.randrange(len(posed.options))


def _by_overlap(posed: Posed, random: Random) -> int:
    given = _words(posed.given.values())
    shared = [len(given & _words(option)) for option in posed.options]
    # Ties are drawn, or the first position would seem to be preferred.
    return random.choice([at for at, count in enumerate(shared) if count == max(shared)])


def _words(texts: Iterable[str]) -> set[str]:
    return set(_WORD.findall(reading(" ".join(texts))))


CHOICE_BASELINES = {
    "overlap": ChoiceBaseline(
        later("The option sharing most words with the given parts"), _by_overlap
    ),
    "random": ChoiceBaseline(later("An option drawn at random"), _at_random),
}


def find_baseline(name: str) -> ChoiceBaseline:
    if name not in CHOICE_BASELINES:
        names = ", ".join(CHOICE_BASELINES)
        message = tr("No baseline is named “{name}”. Baselines: {names}.", name=name, names=names)
        raise TribunaError(message)
    return CHOICE_BASELINES[name]
