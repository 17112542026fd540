"""Adds examples from the project's gold to the strategy being edited, and removes them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from app.strategies.picks import draw_picks, examples_in
from app.strategies.recipes import picked_examples
from llm.strategies.examples import Example
from llm.strategies.recipe import Pick
from widgets.strategies.draft import Draft
from widgets.strategies.example_picker import ExamplePicker
from widgets.strategies.examples_tab import ExampleRow, ExamplesTab


class Examples(ExamplesTab):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft, self._workspace = draft, draft.session.workspace
        self._listed: list[Pick] = []
        self.shown.clicked.connect(self._switch)
        self.choose_wanted.connect(self._choose)
        self.draw_wanted.connect(self._draw)
        self.remove_wanted.connect(self._drop)
        draft.opened.connect(self._refresh)

    def _refresh(self) -> None:
        recipe = self._draft.recipe
        examples = picked_examples(self._workspace, recipe.picks)
        self._listed = list(examples)
        self.show_examples(self._rows(examples), recipe.shows_examples, self._draft.is_own)

    def _rows(self, examples: Mapping[Pick, Example]) -> list[ExampleRow]:
        names = self._draft.debate_titles
        return [
            ExampleRow(names[debate_id], number, sum(map(len, own.spans.values())), own.text)
            for (debate_id, number), own in examples.items()
        ]

    def _switch(self, shown: bool) -> None:
        self._draft.change(replace(self._draft.recipe, shows_examples=shown))
        self._refresh()

    def _choose(self) -> None:
        if debates := [(title, own) for own, title in self._draft.debate_titles.items()]:
            picker = ExamplePicker(
                self, debates, lambda own: self._rows(examples_in(self._workspace.debate(own)))
            )
            if picker.ask():
                self._add(picker.picks())

    def _draw(self) -> None:
        if place := self._draft.place:
            like, taken = self._workspace.debate(place.debate_id), self._listed
            self._draft.start(
                "draw",
                lambda progress: draw_picks(self._workspace, like, taken, Random(), progress),
                self._add,
            )

    def _add(self, picks: Sequence[Pick]) -> None:
        joined = tuple(dict.fromkeys([*self._listed, *picks]))
        self._draft.change(replace(self._draft.recipe, picks=joined, shows_examples=True))
        self._refresh()

    def _drop(self, rows: Sequence[int]) -> None:
        kept = tuple(pick for at, pick in enumerate(self._listed) if at not in rows)
        self._draft.change(replace(self._draft.recipe, picks=kept))
        self._refresh()
