"""Reads the sample debate that ships with Tribuna, and the model runs recorded on it."""

import json
from typing import Any

import resources
from argumentation.debate import Debate, Gold, Level, Relation, Span, Utterance
from argumentation.prediction import Run, RunState
from argumentation.request import Finish, Reply
from base.i18n import later
from storage.schemes import bundled_scheme

_NOTE = later("A made-up, model-labelled debate: for learning, not for measuring.")


def sample_debate() -> Debate:
    data = json.loads(resources.text("sample", "debate.json"))
    turns = list(enumerate(data["turns"]))
    gold = Gold(
        spans=tuple(_span(n, turn["text"], span) for n, turn in turns for span in turn["spans"]),
        relations=tuple(
            Relation(
                f"r{n}", Level(link["level"]), link["type"], (*link["sources"],), link["target"]
            )
            for n, link in enumerate(data["relations"], 1)
        ),
        annotated=frozenset(n for n, _ in turns),
    )
    return Debate(
        name=data["name"],
        corpus=data["corpus"],
        topic=data["topic"],
        language=data["language"],
        scheme=bundled_scheme(),
        utterances=tuple(Utterance(n, turn["speaker"], turn["text"]) for n, turn in turns),
        gold=gold,
        note=_NOTE,
    )


def _span(number: int, text: str, data: dict[str, Any]) -> Span:
    start = text.index(data["quote"])
    ranges = ((start, start + len(data["quote"])),)
    subtype, wording = data.get("subtype", ""), data.get("wording", "")
    return Span(data["key"], data["label"], number, ranges, subtype, wording)


def sample_runs() -> list[tuple[Run, dict[int, dict[str, Reply]]]]:
    """Return the recorded model runs, each with its raw replies by utterance and step."""
    found = []
    for packed in json.loads(resources.text("sample", "runs.json")):
        replies: dict[int, dict[str, Reply]] = {}
        for fields in packed["replies"]:
            steps, step = replies.setdefault(fields.pop("utterance"), {}), fields.pop("step")
            steps[step] = Reply(**{**fields, "finish": Finish(fields["finish"])})
        found.append((Run(**packed["run"], state=RunState.DONE), replies))
    return found
