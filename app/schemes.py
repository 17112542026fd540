"""The label schemes that a debate can be given: the project's, and the bundled ones."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from argumentation.scheme import LabelScheme
from base.errors import TribunaError
from base.i18n import tr, tr_count
from storage.db.debates import list_debates
from storage.db.project import Project
from storage.formats.scheme_file import read_scheme, write_scheme
from storage.formats.text import folded
from storage.schemes import OFFERED, bundled_scheme

__all__ = ["OfferedScheme", "find_scheme", "read_scheme", "schemes_on_offer", "write_scheme"]


class OfferedScheme(NamedTuple):
    key: str
    """What `--scheme` takes. No two on offer have the same."""
    scheme: LabelScheme
    debates: int
    """How many debates of the project have it."""

    @property
    def title(self) -> str:
        """Return its name and labels, and its use in the project, for a list."""
        labels = ", ".join(label.title() for label in self.scheme.labels)
        name = tr(self.scheme.name) if self.key in OFFERED else self.scheme.name
        if self.debates:
            name = tr_count("{name} ({n} debate)", "{name} ({n} debates)", self.debates, name=name)
        return tr("{name}: {labels}", name=name, labels=labels)


def schemes_on_offer(project: Project | None) -> list[OfferedScheme]:
    """Return the project's schemes, the most used first, and then the bundled ones it lacks.

    The first is the default for a new debate.
    """
    used = [info.scheme for info in list_debates(project)] if project else []
    bundled = {key: bundled_scheme(key) for key in OFFERED}
    distinct: list[LabelScheme] = []
    for scheme in (*used, *bundled.values()):
        if scheme not in distinct:
            distinct.append(scheme)
    offered, uses = [], Counter(bundled.keys())
    for scheme in sorted(distinct, key=used.count, reverse=True):
        key = next((key for key, known in bundled.items() if known == scheme), "")
        if not key:
            key = folded(scheme.name).replace("_", "-") or "scheme"
            uses[key] += 1
            key += f"-{uses[key]}" if uses[key] > 1 else ""
        offered.append(OfferedScheme(key, scheme, used.count(scheme)))
    return offered


def find_scheme(project: Project | None, name: str) -> LabelScheme:
    """Return the scheme on offer with that key or name, or the one in that file."""
    offered, wanted = schemes_on_offer(project), folded(name)
    found = [offer for offer in offered if folded(offer.key) == wanted]
    found = found or [offer for offer in offered if folded(offer.scheme.name) == wanted]
    if found and wanted:
        return found[0].scheme
    if Path(name).suffix.lower() == ".json":
        return read_scheme(Path(name))
    message = tr(
        "No label scheme is named “{name}”. Give a scheme file, or one of: {names}.",
        name=name,
        names=", ".join(offer.key for offer in offered),
    )
    raise TribunaError(message)
