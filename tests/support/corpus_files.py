"""Small corpus files, and plain views of what was read from them."""

import csv
import io
import json
import unicodedata

from argumentation.audit import audit
from storage.formats import read_debates
from storage.formats.choices import ImportChoices

HEADER = ["uterrance_order", "transcription", "debater", "argument", "premise", "evidence", "claim"]
MICRO = ["utterance", "source_component", "relation_type", "target_component"]
MACRO = "utterance source_debater source_utterance relation_type target_utterance target_debater"


def row(number, text, speaker="DEBATER1", argument=(), premise=(), evidence=(), claim=()):
    return [number, text, speaker, *(repr(list(c)) for c in (argument, premise, evidence, claim))]


ROWS = [
    row(0, "Bom dia; qual é a sua opinião?", "MODERADOR"),
    row(
        1,
        "A IA é útil, porque poupa tempo. Já não há “dúvida”.",
        argument=[("argument_1", 0, 6)],
        premise=[("premise_1", 4, 6)],
        claim=[("claim_1", 0, 3)],
    ),
    row(
        2,
        "Não ela erra. Ontem errou a lição.",
        "DEBATER2",
        argument=[("argument_1", 0, 6)],
        evidence=[("evidence_example_1", 3, 6)],
        claim=[("counter_claim_1", 1, 2)],
    ),
]
SPANS = [
    (1, "argument", "A IA é útil, porque poupa tempo."),
    (1, "claim", "A IA é útil,"),
    (1, "premise", "porque poupa tempo."),
    (2, "argument", "Não ela erra. Ontem errou a lição."),
    (2, "claim", "ela erra."),
    (2, "evidence", "Ontem errou a lição."),
]


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, dict):
        content = json.dumps(content)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def as_csv(rows, delimiter=","):
    text = io.StringIO(newline="")
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def write_debiss(folder, rows=ROWS, micro=None, macro=None, name="debate1", header=HEADER):
    for level, columns, links in (("micro", MICRO, micro), ("macro", MACRO.split(), macro)):
        if links is not None:
            write(folder / level / f"{name}_{level}_data.csv", as_csv([columns, *links]))
    return write(folder / f"{name}_argument_data.csv", as_csv([header, *rows]))


def write_brat(folder, text, *lines, name="doc"):
    write(folder / f"{name}.txt", text)
    return write(folder / f"{name}.ann", "\n".join(lines) + "\n")


def mark(name, label, text, quote):
    start = text.index(quote)
    return f"{name}\t{label} {start} {start + len(quote)}\t{quote}"


def read_one(path, **choices):
    (debate,) = read_debates(path, ImportChoices(**choices))
    return debate


def spans(debate):
    """(utterance, label, text), sorted."""
    return sorted(
        (span.utterance, span.label, unicodedata.normalize("NFC", debate.text_of(span)))
        for span in debate.gold.spans
    )


def links(debate):
    """(sources, type, target), with a span as its words and a relation as a link in turn."""
    relations = {relation.key: relation for relation in debate.gold.relations}

    def end(key):
        if span := debate.gold.span(key):
            return debate.wording_of(span)
        return link(relations[key]) if key in relations else int(key)

    def link(relation):
        return [end(key) for key in relation.sources], relation.type, end(relation.target)

    return sorted(map(link, relations.values()), key=repr)


def turns(debate):
    return [(turn.speaker, turn.text) for turn in debate.utterances]


def kinds(debate):
    return [finding.kind for finding in audit(debate)]
