"""Documents and projects for the tests of the reasoning tasks."""

import json
import re
from dataclasses import replace

from app.reasoning.exporting import question_lines
from argumentation.reasoning.document import Component, Document
from tests.support.arguments import PLAIN, links
from tests.support.builders import make_debate, store

EVERY_STRUCTURE = (
    *("s1 + s2", "s2 + s3", "s3 + s4"),
    *("s5 + s6", "s6 + s4"),
    "s7 s8 + s9",
    *("s10 + s11", "s10 + s12"),
)
"""It gives 6+1 steps, 3 chains of two, 1 of three, 2 alternative chains and 1 of each other."""
QUESTIONS_AN_ESSAY = 7 * 2 + 3 * 3 + 1 + 3 + 3 + 2 + 3


def document(texts, inferences=(), name="doc", language="en", **more):
    """`texts` may be a number of components."""
    if isinstance(texts, int):
        texts = [f"{name} point {number}" for number in range(texts)]
    components, start = [], 0
    for text in texts:
        components.append(Component(text, ((start, start + len(text)),)))
        start += len(text) + 1
    text = "\n".join(texts)
    return Document("tests", name, language, text, tuple(components), tuple(inferences), **more)


def store_essay(workspace, name, written=EVERY_STRUCTURE, language="en", corpus="tests", tail=""):
    points = [f"{name} point {number:02}{tail}" for number in range(1, 17)]
    turn = ("Author", ". ".join(points), {"claim": points})
    made = make_debate(turn, name=name, relations=links(*written), scheme=PLAIN, language=language)
    return store(workspace, replace(made, corpus=corpus))


def exported(workspace, of):
    return [json.loads(line) for line in question_lines(workspace, of.id)]


def oracle(questions):
    """A model that knows the exported answers, and finds the question in a schematic prompt."""

    def answer(call):
        asked = call.text.rsplit("Known statements:", 1)[1]
        given = re.findall(r"^\[\w+\] (.*)$", asked, re.MULTILINE)
        options = re.findall(r"^\d\. (?:\[X\] )?(.*)$", asked, re.MULTILINE)
        options = [own.split(" | [Y] ") for own in options]
        (right,) = {
            q["answer"] for q in questions if (q["given"], q["options"]) == (given, options)
        }
        return json.dumps({"answer": right + 1})

    return answer
