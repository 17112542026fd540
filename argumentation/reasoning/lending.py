"""Components that documents lend to those with too few wrong options of their own."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random

from argumentation.reasoning.document import Document, reading
from argumentation.reasoning.structures import shuffled

_SHORTLIST = 64
_ENOUGH = 8


class Lenders:
    def __init__(self, documents: Iterable[Document]) -> None:
        self._texts: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for document in sorted(documents, key=lambda own: (own.corpus, own.name)):
            for circle in _circles(document):
                self._texts[circle] += [own.text for own in document.components]

    def for_document(self, document: Document, random: Random) -> list[str]:
        """Texts that read unlike each other and unlike all of the document's own components."""
        taken = {reading(own.text) for own in document.components}
        found: list[str] = []
        for circle in _circles(document):
            for text in shuffled(self._texts[circle], random):
                if reading(text) not in taken:
                    taken.add(reading(text))
                    found.append(text)
                if len(found) == _SHORTLIST:
                    break
            if len(found) >= _ENOUGH:
                break
        return found


def _circles(document: Document) -> list[tuple[str, ...]]:
    """Its own corpus first. Never another language, which would give the option away."""
    return [(document.language, document.corpus), (document.language,)]
