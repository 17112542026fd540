"""The strategies that ship with Tribuna."""

from functools import cache
from typing import NamedTuple

import resources
from base.i18n import later
from llm.strategies.recipe import LANGUAGES, Layout, Part, Recipe

DEFAULT_STRATEGY = "four-prompts"


class Bundled(NamedTuple):
    description: str
    layout: Layout
    files: dict[Part, str]
    shows_examples: bool = True


_PLAIN = {Part.ALL: "definitions", Part.TURN: "turn"}
_STEPS = {Part.ALL: "steps", Part.TURN: "turn"}
_EACH = {Part.CONTAINER: "container", Part.LABEL: "label", Part.TURN: "turn"}

BUNDLED = {
    "basic": Bundled(later("One prompt with the definitions."), Layout.SINGLE, _PLAIN, False),
    "few-shot": Bundled(
        later("One prompt with the definitions and examples."), Layout.SINGLE, _PLAIN
    ),
    "cot": Bundled(
        later("One prompt with the definitions and steps to follow."), Layout.SINGLE, _STEPS, False
    ),
    "cot-few-shot": Bundled(
        later("One prompt with the definitions, steps and examples."), Layout.SINGLE, _STEPS
    ),
    "two-prompts": Bundled(
        later("Asks for arguments; if there are any, asks for all their components at once."),
        Layout.TWO_STEPS,
        {Part.CONTAINER: "container", Part.COMPONENTS: "components"} | _EACH,
    ),
    DEFAULT_STRATEGY: Bundled(
        later("Asks for arguments; if there are any, asks for each kind of component in turn."),
        Layout.PER_LABEL,
        _EACH,
    ),
    "clauses": Bundled(
        later("Numbers the clauses and asks for ranges: one short answer, and no misquotation."),
        Layout.CLAUSES,
        {Part.ALL: "clauses", Part.TURN: "numbered-turn"},
    ),
}


@cache
def bundled_recipe(name: str) -> Recipe:
    """Return a bundled strategy with its templates in every language."""
    bundled = BUNDLED[name]
    templates = {
        language: {
            part.value: resources.text("prompts", language, f"{file}.jinja").rstrip("\n")
            for part, file in bundled.files.items()
        }
        for language in LANGUAGES
    }
    return Recipe(
        name, bundled.layout, templates, bundled.shows_examples, bundled.layout is Layout.CLAUSES
    )
