"""Label schemes for labels that no bundled scheme foresees."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, cycle

from argumentation.debate import Debate
from argumentation.scheme import Label, LabelScheme
from storage.formats.text import folded
from storage.schemes import bundled_scheme

_COLOURS = ("#c24e00", "#0072b2", "#00805c", "#b8327d", "#6a5cb0", "#8a6d00", "#4d5b6b", "#b42318")


def extended(scheme: LabelScheme, names: Iterable[str]) -> LabelScheme:
    """Add the labels that the scheme lacks, in colours that it does not use while any is left."""
    new = sorted(set(names).difference(scheme.names))
    used = {label.colour for label in scheme.labels}
    colours = chain((colour for colour in _COLOURS if colour not in used), cycle(_COLOURS))
    return replace(scheme, labels=(*scheme.labels, *map(Label, new, colours))) if new else scheme


def under_scheme(debate: Debate, scheme: LabelScheme) -> Debate:
    """Give the debate the scheme. A label that is spelt like one of its names or titles is that."""
    known = {
        folded(title): label.name for label in scheme.labels for title in label.titles.values()
    }
    known |= {folded(name): name for name in scheme.names}
    known.pop("", None)
    spans = tuple(replace(s, label=known.get(folded(s.label), s.label)) for s in debate.gold.spans)
    scheme = extended(scheme, (span.label for span in spans))
    return replace(debate, scheme=scheme, gold=replace(debate.gold, spans=spans))


def scheme_for(name: str, labels: Iterable[str]) -> LabelScheme:
    """Return a scheme of just these labels, with our wording for the usual ones."""
    names = set(labels)
    default, general = bundled_scheme(), bundled_scheme("brat")
    if not names:
        return replace(default, name=name)
    usual = {label.name: label for label in (*default.labels, *general.labels)}
    known = tuple(label for label in usual.values() if label.name in names)
    container = default.container if default.container in names and len(names) > 1 else None
    return extended(LabelScheme(name, known, container), names)
