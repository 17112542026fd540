"""A strategy as a run keeps it, safe from later edits of templates, gold, topics and schemes."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from argumentation.debate import Debate
from argumentation.scheme import LabelScheme
from llm.strategies.examples import Example, bundled_examples, foreign_to
from llm.strategies.prompts import Setting
from llm.strategies.recipe import Recipe, Step


@dataclass(frozen=True)
class Frozen:
    recipe: Recipe
    settings: Mapping[int, Setting] = field(default_factory=dict)
    """By debate id. A debate that is not here gives its own."""
    chosen: Sequence[Example] = ()
    """From the project's gold."""
    defaults: Mapping[str, Sequence[Example]] = field(default_factory=dict)
    """The bundled examples, by `_audience`."""

    @classmethod
    def of(cls, recipe: Recipe, settings: Mapping[int, Setting], chosen: Sequence[Example]) -> Self:
        if not recipe.shows_examples:
            return cls(recipe, settings)
        audiences = {_audience(setting): setting for setting in settings.values()}
        defaults = {key: bundled_examples(s.language, s.scheme) for key, s in audiences.items()}
        return cls(recipe, settings, chosen, defaults)

    def setting(self, debate: Debate) -> Setting:
        language = self.recipe.language_for(debate.language)
        return self.settings.get(debate.id) or Setting(debate.scheme, debate.topic, language)

    def examples(self, debate: Debate, step: Step) -> list[Example]:
        """The chosen ones that may be shown for this debate; failing those, the bundled ones."""
        if not self.recipe.shows_examples:
            return []
        chosen = [own for own in foreign_to(debate, self.chosen) if own.covers(step.labels)]
        setting = self.setting(debate)
        defaults = self.defaults.get(_audience(setting))
        if defaults is None:
            defaults = bundled_examples(setting.language, setting.scheme)
        return chosen or [own for own in defaults if own.covers(step.labels)]

    def to_data(self) -> dict[str, Any]:
        schemes: list[LabelScheme] = []
        groups: dict[tuple[int, str, str], list[int]] = defaultdict(list)
        for debate_id, own in self.settings.items():
            if own.scheme not in schemes:
                schemes.append(own.scheme)
            groups[schemes.index(own.scheme), own.topic, own.language].append(debate_id)
        return {
            "recipe": self.recipe.to_data(),
            "schemes": [scheme.to_data() for scheme in schemes],
            "debates": [[*setting, ids] for setting, ids in groups.items()],
            "chosen": [example.to_data() for example in self.chosen],
            "defaults": {key: [e.to_data() for e in own] for key, own in self.defaults.items()},
        }

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        schemes = [LabelScheme.from_data(scheme) for scheme in data["schemes"]]
        return cls(
            Recipe.from_data(data["recipe"]),
            {
                debate_id: Setting(schemes[scheme], topic, language)
                for scheme, topic, language, ids in data["debates"]
                for debate_id in ids
            },
            [Example.from_data(example) for example in data["chosen"]],
            {key: [Example.from_data(e) for e in own] for key, own in data["defaults"].items()},
        )


def _audience(setting: Setting) -> str:
    return " ".join([setting.language, *setting.scheme.names])
