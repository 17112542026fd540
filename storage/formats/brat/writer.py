"""Writes a debate as a brat document, and the settings that brat needs to edit it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from argumentation.debate import ATTACK, SUPPORT, Debate, Level, Range, Relation, Span
from argumentation.relations import relations_at
from argumentation.tokens import trimmed
from storage.formats.brat.reader import first_major_claim
from storage.formats.companion import Written, gold_names
from storage.formats.turns import Turn

SETTINGS_MARK = "# Written by Tribuna."
# brat splits its files at every line end that Python knows.
_WITHIN_LINE = re.compile("[^\n\r\v\f\x1c-\x1e\x85\u2028\u2029]+")
_STANCES = {SUPPORT: "For", ATTACK: "Against"}


def write_brat(debate: Debate) -> Written:
    text, layout = _document(debate)
    spans = [span for turn in debate.utterances for span in debate.gold.spans_in(turn.number)]
    names = gold_names(debate.scheme, debate.gold)
    ids = {span.key: f"T{number}" for number, span in enumerate(spans, 1)}
    lines = [
        _mark(f"{ids[s.key]}\t{names[s.label]}", s, layout[s.utterance or 0].start, text)
        for s in spans
    ]
    attributes = [f"Subtype {ids[s.key]} {names[s.subtype]}" for s in spans if s.subtype]
    links, exact, major = [], 0, first_major_claim(spans)
    for relation in relations_at(debate, Level.MICRO):
        sources = [ids[key] for key in relation.sources if key in ids and relation.target in ids]
        is_stance = relation.subtype == "stance" and relation.type in _STANCES
        if is_stance := is_stance and major is not None and relation.target == major.key:
            attributes += [f"Stance {source} {_STANCES[relation.type]}" for source in sources]
        else:
            links += [
                f"{_type(relation, names)} Arg1:{source} Arg2:{ids[relation.target]}"
                for source in sources
            ]
        has_subtype = (
            is_stance or not relation.subtype or _type(relation, names) == "partial-attack"
        )
        exact += len(sources) == len(relation.sources) == 1 and has_subtype
    lines += [f"A{number}\t{line}" for number, line in enumerate(attributes, 1)]
    lines += [f"R{number}\t{line}" for number, line in enumerate(links, 1)]
    return Written(
        texts=("".join(f"{line}\n" for line in lines), text),
        inexact_spans=len(debate.gold.spans) - sum(not span.wording for span in spans),
        inexact_relations=len(debate.gold.relations) - exact,
        layout=layout,
    )


def _document(debate: Debate) -> tuple[str, dict[int, Turn]]:
    parts, layout, opening = [], {}, 0
    for turn in debate.utterances:
        prefix = f"{turn.speaker}: " if turn.speaker else ""
        start = opening + len(prefix)
        layout[turn.number] = Turn(turn.speaker, opening, start, start + len(turn.text))
        parts.append(f"{prefix}{turn.text}\n")
        opening += len(parts[-1]) + 1
    return "\n".join(parts), layout


def _mark(head: str, span: Span, shift: int, text: str) -> str:
    pieces = [
        piece for start, end in span.ranges for piece in _lines(text, start + shift, end + shift)
    ]
    places = ";".join(f"{start} {end}" for start, end in pieces)
    quotation = " ".join(text[start:end] for start, end in pieces)
    return f"{head} {places}\t{quotation}"


def _lines(text: str, start: int, end: int) -> Iterator[Range]:
    """Return a range's pieces, since none can hold a line end."""
    return filter(None, (trimmed(text, *m.span()) for m in _WITHIN_LINE.finditer(text, start, end)))


def _type(relation: Relation, names: dict[str, str]) -> str:
    is_partial = (relation.type, relation.subtype) == (ATTACK, "partial")
    return "partial-attack" if is_partial else names[relation.type]


@dataclass
class BratSettings:
    """What the documents of one folder use."""

    labels: dict[str, None] = field(default_factory=dict)
    types: set[str] = field(default_factory=lambda: {SUPPORT, ATTACK})
    subtypes: set[str] = field(default_factory=set)
    shown: dict[str, str] = field(default_factory=dict)
    """The true name behind each that had to be put in ASCII."""

    def add(self, debate: Debate) -> None:
        names, micro = gold_names(debate.scheme, debate.gold), relations_at(debate, Level.MICRO)
        self.labels |= dict.fromkeys(names[name] for name in debate.scheme.names)
        self.types |= {_type(relation, names) for relation in micro}
        self.subtypes |= {names[span.subtype] for span in debate.gold.spans if span.subtype}
        self.shown |= {plain: name for name, plain in names.items() if plain != name}

    def texts(self) -> dict[str, str]:
        """Return the text of each file of settings, by its name."""
        texts = {"annotation.conf": self._types()}
        if self.shown:
            labels = [f"{plain} | {' '.join(name.split())}" for plain, name in self.shown.items()]
            texts["visual.conf"] = "\n".join([SETTINGS_MARK, "[labels]", *labels, "[drawing]", ""])
        return texts

    def _types(self) -> str:
        ends = "Arg1:<ENTITY>, Arg2:<ENTITY>"
        lines = [SETTINGS_MARK, "[entities]", *self.labels, "[relations]"]
        lines += [f"{kind}\t{ends}" for kind in sorted(self.types)]
        lines += [f"<OVERLAP>\t{ends}, <OVL-TYPE>:<ANY>", "[events]", "[attributes]"]
        if self.subtypes:
            lines.append(_attribute("Subtype", sorted(self.subtypes)))
        if "majorclaim" in self.labels:
            lines.append(_attribute("Stance", _STANCES.values()))
        return "\n".join(lines) + "\n"


def _attribute(name: str, values: Iterable[str]) -> str:
    return f"{name}\tArg:<ENTITY>, Value:{'|'.join(values)}"
