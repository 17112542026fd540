"""The sixteen tasks. Small letters are the parts that a question gives; X and Y are hidden."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from base.errors import TribunaError
from base.i18n import later, tr

OPTIONS = 5
CHANCE = 1 / OPTIONS
HIDDEN = ("X", "Y")

Link = tuple[tuple[str, ...], str]
"""The roles of the premises, linked if there are several, and the role of what they support."""


class Structure(StrEnum):
    SERIAL = "serial"
    LINKED = "linked"
    CONVERGENT = "convergent"
    DIVERGENT = "divergent"

    @property
    def caption(self) -> str:
        return tr(_CAPTIONS[self])


_CAPTIONS = {
    Structure.SERIAL: later("Serial"),
    Structure.LINKED: later("Linked"),
    Structure.CONVERGENT: later("Convergent"),
    Structure.DIVERGENT: later("Divergent"),
}


class Pattern(Enum):
    """What is looked for in the graph. The tasks of one pattern hide different parts of it."""

    ONE_HOP = auto()
    TWO_HOPS = auto()
    THREE_HOPS = auto()
    LINKED = auto()
    CONVERGENT = auto()
    TWO_CHAINS = auto()
    DIVERGENT = auto()


_STRUCTURES = {
    Pattern.LINKED: Structure.LINKED,
    Pattern.CONVERGENT: Structure.CONVERGENT,
    Pattern.TWO_CHAINS: Structure.CONVERGENT,
    Pattern.DIVERGENT: Structure.DIVERGENT,
}


@dataclass(frozen=True, slots=True)
class ReasoningTask:
    name: str
    pattern: Pattern
    letters: str
    """One role for each member of the pattern, in the order in which the search lists them."""
    shape: str
    template: str

    @property
    def title(self) -> str:
        return tr(self.template)

    @property
    def structure(self) -> Structure:
        return _STRUCTURES.get(self.pattern, Structure.SERIAL)

    @property
    def hidden(self) -> tuple[str, ...]:
        return tuple(role for role in HIDDEN if role in self.letters)

    def roles(self, members: int) -> tuple[str, ...]:
        """Name the members' roles. Linked premises past the second come last, as u1, u2…"""
        return (*self.letters, *(f"u{n + 1}" for n in range(members - len(self.letters))))

    def links(self, members: int) -> tuple[Link, ...]:
        if self.pattern is Pattern.LINKED:
            first, second, conclusion, *others = self.roles(members)
            return (((first, second, *others), conclusion),)
        chains = [chain.split("→") for chain in self.shape.split(", ")]
        return tuple(((c[at],), c[at + 1]) for c in chains for at in range(len(c) - 1))


_P = Pattern
TASKS = {
    task.name: task
    for task in (
        ReasoningTask("1H-C", _P.ONE_HOP, "aX", "a→X", later("Conclusion of one step")),
        ReasoningTask("1H-P", _P.ONE_HOP, "Xb", "X→b", later("Premise of one step")),
        ReasoningTask("2H-C", _P.TWO_HOPS, "abX", "a→b→X", later("Conclusion of two steps")),
        ReasoningTask("2H-P", _P.TWO_HOPS, "Xbc", "X→b→c", later("Premise of two steps")),
        ReasoningTask("Int-C", _P.TWO_HOPS, "aXc", "a→X→c", later("One intermediate conclusion")),
        ReasoningTask(
            "2-Int-C", _P.THREE_HOPS, "aXYd", "a→X→Y→d", later("Two intermediate conclusions")
        ),
        ReasoningTask("1L-P", _P.LINKED, "aXb", "a+X→b", later("One linked premise")),
        ReasoningTask("2L-P", _P.LINKED, "XYb", "X+Y→b", later("Two linked premises")),
        ReasoningTask("LR-C", _P.LINKED, "atX", "a+t→X", later("Conclusion of linked premises")),
        ReasoningTask("1C-P", _P.CONVERGENT, "tXb", "t→b, X→b", later("One convergent premise")),
        ReasoningTask("2C-P", _P.CONVERGENT, "XYb", "X→b, Y→b", later("Two convergent premises")),
        ReasoningTask(
            "CR-C", _P.CONVERGENT, "atX", "a→X, t→X", later("Conclusion of convergent premises")
        ),
        ReasoningTask("AH", _P.TWO_CHAINS, "abwXY", "a→b→w, X→Y→w", later("Alternative chain")),
        ReasoningTask("1DR-C", _P.DIVERGENT, "acX", "a→c, a→X", later("One divergent conclusion")),
        ReasoningTask("2DR-C", _P.DIVERGENT, "aXY", "a→X, a→Y", later("Two divergent conclusions")),
        ReasoningTask(
            "DR-P", _P.DIVERGENT, "Xbc", "X→b, X→c", later("Premise of divergent conclusions")
        ),
    )
}


def tasks_of(structure: Structure) -> tuple[str, ...]:
    return tuple(task.name for task in TASKS.values() if task.structure is structure)


def find_tasks(names: Iterable[str]) -> tuple[str, ...]:
    """Find tasks by their names or their structures', in any case; in the order of TASKS."""
    known = {name.casefold(): tasks for name, tasks in _names().items()}
    found: set[str] = set()
    for name in names:
        if name.casefold() not in known:
            choices = ", ".join(_names())
            message = tr("No task is named “{name}”. Tasks: {names}.", name=name, names=choices)
            raise TribunaError(message)
        found.update(known[name.casefold()])
    return tuple(name for name in TASKS if name in found)


def _names() -> dict[str, tuple[str, ...]]:
    return {**{name: (name,) for name in TASKS}, **{s.value: tasks_of(s) for s in Structure}}
