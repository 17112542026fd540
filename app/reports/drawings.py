"""A report's charts, which workers draw while the rest of it is being made."""

from collections.abc import Sequence
from functools import partial

from app.blocks import Section
from app.charts import Chart
from app.workers import Crew, Errand
from base import i18n
from base.progress import Progress


class Drawings(Crew):
    def __init__(self, kinds: Sequence[str], progress: Progress) -> None:
        """`kinds` are those in which each chart will be asked for, in that order."""
        super().__init__()
        self._kinds, self._progress = kinds, progress
        self._errands: dict[tuple[int, str], Errand[bytes]] = {}

    def expect(self, section: Section) -> Section:
        """Begin drawing a section's charts, and return it. Ask for them in the same order."""
        for chart in (block for block in section.blocks if isinstance(block, Chart)):
            for kind in self._kinds:
                elsewhere = partial(_draw_in, i18n.language(), chart, kind)
                errand = Errand(partial(_draw, chart, kind), elsewhere)
                self._errands[id(chart), kind] = self.add(errand)
                self.start()
        return section

    def __call__(self, chart: Chart, kind: str) -> bytes:
        """Return an expected chart as `for_paper` does."""
        errand = self._errands.pop((id(chart), kind))
        self.reach(errand, self._progress)
        return errand.value()


def _draw(chart: Chart, kind: str) -> bytes:
    from app.charts.rendering import for_paper

    return for_paper(chart, kind)


def _draw_in(language: str, chart: Chart, kind: str) -> bytes:
    # A chart's words are translated already; its decimal marks are not.
    i18n.install(language)
    return _draw(chart, kind)
