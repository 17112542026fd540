"""Collects a debate's relations as a reader finds them, and what is wrong with them."""

from argumentation import findings
from argumentation.debate import Finding, Level, Relation
from base.i18n import later

_REPEATED = later("The link from {source} to {target} is written more than once. It was kept once.")
_BROKEN = later(
    "The link {name} lacks its type or an end, or names an end that is not in the file."
)


class Links:
    def __init__(self) -> None:
        self.findings: list[Finding] = []
        self._relations: dict[tuple[object, ...], Relation] = {}

    @property
    def relations(self) -> tuple[Relation, ...]:
        return tuple(self._relations.values())

    def add(
        self,
        kind: str,
        sources: tuple[str, ...],
        target: str,
        subtype: str = "",
        *,
        names: tuple[str, str],
        utterance: int | None,
        level: Level = Level.MICRO,
    ) -> str:
        """Add a relation, and return its key. `names` are its ends as the file wrote them."""
        content = (level, kind, sources, target, subtype)
        if content in self._relations:
            values = {"source": names[0], "target": names[1]}
            self.findings.append(Finding(findings.REPAIRED, utterance, _REPEATED, values))
        else:
            self._relations[content] = Relation(f"r{len(self._relations) + 1}", *content)
        return self._relations[content].key

    def broken(self, name: str, utterance: int | None) -> None:
        self.findings.append(Finding(findings.UNRESOLVED, utterance, _BROKEN, {"name": name}))
