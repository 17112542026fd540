"""Undo and redo. A step that fails stays where it was, which Qt's undo stack cannot offer."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Step:
    text: str
    do: Callable[[], object]
    undo: Callable[[], object]
    announce: Callable[[], object]


class History:
    def __init__(self) -> None:
        self.done: list[Step] = []
        self.undone: list[Step] = []

    def perform(self, step: Step) -> None:
        step.do()
        self.done.append(step)
        self.undone.clear()
        step.announce()

    def clear(self) -> None:
        self.done.clear()
        self.undone.clear()

    def undo(self) -> None:
        if self.done:
            self.done[-1].undo()
            self.undone.append(self.done.pop())
            self.undone[-1].announce()

    def redo(self) -> None:
        if self.undone:
            self.undone[-1].do()
            self.done.append(self.undone.pop())
            self.done[-1].announce()
