"""Puts a question into words. The context comes first, so that a server can reuse it."""

import json
import tomllib
from collections.abc import Mapping, Sequence
from typing import Any

import resources
from argumentation.reasoning.question import Posed
from argumentation.reasoning.tasks import HIDDEN, OPTIONS, Link
from argumentation.request import Message, Prompt
from argumentation.tidying import one_line
from base.errors import TribunaError
from base.i18n import later, tr

PROMPT_SETS = {
    "schematic": later("Schematic: labelled statements and links"),
    "prose": later("Prose: each task as a plain question"),
}
DEFAULT_PROMPTS = "schematic"
LANGUAGES = ("en", "pt")
_SCHEMA = {
    "type": "object",
    "properties": {"answer": {"type": "integer", "enum": list(range(1, OPTIONS + 1))}},
    "required": ["answer"],
    "additionalProperties": False,
}

Wording = Mapping[str, Any]
"""One file of resources/reasoning. A run keeps a copy, so it resumes with the same words."""


def load_wording(name: str, language: str) -> Wording:
    if name not in PROMPT_SETS:
        names = ", ".join(PROMPT_SETS)
        raise TribunaError(
            tr("No prompt set is named “{name}”. Prompt sets: {names}.", name=name, names=names)
        )
    return tomllib.loads(resources.text("reasoning", f"{name}.{language}.toml"))


def prompt_language(language: str) -> str:
    return language if language in LANGUAGES else LANGUAGES[0]


def build_prompt(wording: Wording, context: str, posed: Posed, examples: Sequence[Posed]) -> Prompt:
    """Build a question's prompt. Examples differ by task, so they follow the shared context."""
    parts = [wording["context"].format(context=context)]
    if examples:
        solved = [
            wording["example"].format(
                question=_question(wording, example),
                reply=json.dumps({"answer": example.answer + 1}),
            )
            for example in examples
        ]
        parts.append(wording["examples"].format(examples="\n\n".join(solved)))
    parts.append(wording["closing"].format(question=_question(wording, posed)))
    messages = Message("system", wording["system"]), Message("user", "\n\n".join(parts))
    return Prompt(messages, _SCHEMA)


def _question(wording: Wording, posed: Posed) -> str:
    given = {role: one_line(text) for role, text in posed.given.items()}
    form = "single" if len(posed.options[0]) == 1 else "pair"
    options = [
        wording[form].format(
            number=number, **dict(zip(HIDDEN, map(one_line, option), strict=False))
        )
        for number, option in enumerate(posed.options, 1)
    ]
    fields = {"options": "\n".join(options), "ask": _ask(wording["asks"], posed, given, form)}
    if "statement" in wording:
        statements = [wording["statement"].format(role=r, text=text) for r, text in given.items()]
        fields["statements"] = "\n".join(statements)
        fields["links"] = "\n".join(_link(wording, link) for link in posed.links)
    return str(wording["question"].format(**fields))


def _ask(asks: Mapping[str, str], posed: Posed, given: Mapping[str, str], form: str) -> str:
    quoted = {role: f"“{text}”" for role, text in given.items()}
    premises = [quoted[role] for role in posed.links[0][0] if role in quoted]
    names = (f"{posed.task}-more" if premises else "", posed.task, form)
    template = next(asks[name] for name in names if name in asks)
    return template.format(premises=" + ".join(premises), **quoted)


def _link(wording: Wording, link: Link) -> str:
    premises, conclusion = link
    if len(premises) == 1:
        return str(wording["link"].format(premise=premises[0], conclusion=conclusion))
    joined = " + ".join(f"[{role}]" for role in premises)
    return str(wording["linked"].format(premises=joined, conclusion=conclusion))
