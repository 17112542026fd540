"""The tree that the game is played on, and what had to be left out of the graph to make one."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property

from argumentation.debate import ATTACK, SUPPORT, Debate, Level
from argumentation.relations import components
from base.errors import TribunaError
from base.i18n import later, tr

STATED = "major-claim"
"""The key of a major claim that the user stated, which is no span."""


@dataclass(frozen=True)
class Framing:
    """What the user, or a model, adds to a structure to give it one root."""

    claim: str = ""
    """A major claim in the user's words."""
    root: str = ""
    """Or the key of the span that is the major claim. With neither, it is found in the graph."""
    stances: Mapping[str, str] = field(default_factory=dict)
    """Span keys, each marked `support` or `attack` of the major claim."""
    wordings: Mapping[str, str] = field(default_factory=dict)
    """By span key, for a run's structure. The gold keeps its wordings in its spans."""


@dataclass(frozen=True, slots=True)
class TreeNode:
    key: str
    text: str
    """The stand-alone wording."""
    label: str = ""
    parent: str | None = None
    attacks: bool = False
    relation: str | None = None
    """The key of the relation that joins it to its parent; None where a stance does."""


class Reason(Enum):
    CYCLE = later("This link closes a circle, which a tree cannot have.")
    SECOND_PARENT = later("This component already bears on another, and may bear on only one.")
    REPEATED = later("Another link already joins these two components.")
    FROM_ROOT = later("This link leads away from the major claim.")
    SELF_LINK = later("This link leads from a component to itself.")
    OTHER_TYPE = later("This link is neither support nor attack.")
    OTHER_ROOT = later("It bears on nothing, so it would be a second major claim.")
    UNCONNECTED = later("Its links do not lead to the major claim.")
    UNLINKED = later("It has no support or attack link.")


@dataclass(frozen=True, slots=True)
class Omission:
    reason: Reason
    span: str
    relation: str | None = None
    """Set where a link of the span was left out; otherwise the span itself was."""


@dataclass(frozen=True)
class Tree:
    nodes: Mapping[str, TreeNode]
    """The major claim first, and each parent before its children."""
    omissions: tuple[Omission, ...] = ()

    @property
    def root(self) -> TreeNode:
        return next(iter(self.nodes.values()))

    def children(self, key: str, attacks: bool) -> list[str]:
        return self._children.get((key, attacks), [])

    @cached_property
    def _children(self) -> dict[tuple[str | None, bool], list[str]]:
        found = defaultdict(list)
        for node in self.nodes.values():
            found[node.parent, node.attacks].append(node.key)
        return found


class NoTreeError(TribunaError):
    """The debate has no major claim yet."""


@dataclass(frozen=True, slots=True)
class _Link:
    source: str
    target: str
    attacks: bool
    relation: str | None


def build_tree(debate: Debate, framing: Framing | None = None) -> Tree:
    """Build the game's tree. Of a component's links, the nearest to the major claim is kept."""
    framing = framing or Framing()
    spans = {span.key: span for span in components(debate)}
    texts = {key: " ".join(debate.wording_of(span).split()) for key, span in spans.items()}
    links, omissions = _links(debate, list(spans))
    if framing.claim:
        root = TreeNode(STATED, " ".join(framing.claim.split()))
    else:
        key = framing.root if framing.root in spans else _find_root(debate, links)
        root = TreeNode(key, texts[key], spans[key].label)
    marked = [key for key in spans if key in framing.stances and key != root.key]
    links = [_Link(k, root.key, framing.stances[k] == ATTACK, None) for k in marked] + links

    nodes = {root.key: root}
    for link in _walk(root.key, _incoming(links)):
        key = link.source
        if key in nodes:
            omissions.append(Omission(_why_not(link, nodes), key, link.relation))
        else:
            label = spans[key].label
            nodes[key] = TreeNode(key, texts[key], label, link.target, link.attacks, link.relation)
    omissions += _outside([key for key in spans if key not in nodes], links, nodes)
    return Tree(nodes, tuple(omissions))


def _links(debate: Debate, keys: list[str]) -> tuple[list[_Link], list[Omission]]:
    """List a link for each premise, in reading order. An undercutter attacks the first premise."""
    order = {key: at for at, key in enumerate(keys)}
    relations = {r.key: r for r in debate.gold.relations if r.level is Level.MICRO}
    links, omissions = [], []
    for relation in relations.values():
        aimed_at = relations.get(relation.target)
        target = aimed_at.sources[0] if aimed_at else relation.target
        for source in (key for key in relation.sources if key in order and target in order):
            if relation.type not in (SUPPORT, ATTACK):
                omissions.append(Omission(Reason.OTHER_TYPE, source, relation.key))
            elif source == target:
                omissions.append(Omission(Reason.SELF_LINK, source, relation.key))
            else:
                links.append(_Link(source, target, relation.type == ATTACK, relation.key))
    return sorted(links, key=lambda link: order[link.source]), omissions


def _incoming(links: list[_Link]) -> dict[str, list[_Link]]:
    found = defaultdict(list)
    for link in links:
        found[link.target].append(link)
    return found


def _walk(root: str, incoming: Mapping[str, list[_Link]]) -> list[_Link]:
    """Return every link that leads to `root`, the nearest first."""
    seen, links = {root}, list(incoming.get(root, ()))
    for link in links:
        if link.source not in seen:
            seen.add(link.source)
            links += incoming.get(link.source, ())
    return links


def _find_root(debate: Debate, links: list[_Link]) -> str:
    """Find the annotated major claim, or else the conclusion on which most components bear."""
    spans = components(debate)
    majors = [span.key for span in spans if _is_major(span.label)]
    incoming, sources = _incoming(links), {link.source for link in links}
    conclusions = [key for key in incoming if key not in sources]
    most_linked = sorted((link.source for link in links), key=lambda k: -len(incoming.get(k, ())))
    sizes = {
        key: len({key, *(link.source for link in _walk(key, incoming))})
        for key in majors or conclusions or most_linked[:1]
    }
    # Where each turn has arguments of its own, the largest of them is not the debate's claim.
    least = len(spans) / 2 if debate.scheme.container and not majors else 0
    if max(sizes.values(), default=0) <= least:
        message = tr(
            "{debate} has no major claim. State one, and mark the claims that are for or "
            "against it.",
            debate=debate.name,
        )
        raise NoTreeError(message)
    return max(sizes, key=sizes.__getitem__)


def _is_major(label: str) -> bool:
    return "".join(filter(str.isalpha, label)) == "majorclaim"


def _why_not(link: _Link, nodes: Mapping[str, TreeNode]) -> Reason:
    if nodes[link.source].parent == link.target:
        return Reason.REPEATED
    above: str | None = link.target
    while above is not None and above != link.source:
        above = nodes[above].parent
    return Reason.SECOND_PARENT if above is None else Reason.CYCLE


def _outside(keys: list[str], links: list[_Link], nodes: Mapping[str, TreeNode]) -> list[Omission]:
    """List the components that are not in the tree, and the links that lead out to them."""
    sources, targets = {link.source for link in links}, {link.target for link in links}

    def reason(key: str) -> Reason:
        if key in sources:
            return Reason.UNCONNECTED
        return Reason.OTHER_ROOT if key in targets else Reason.UNLINKED

    leaving = [link for link in links if link.source in nodes and link.target not in nodes]
    return [
        *(
            Omission(
                Reason.SECOND_PARENT if nodes[link.source].parent else Reason.FROM_ROOT,
                link.source,
                link.relation,
            )
            for link in leaving
        ),
        *(Omission(reason(key), key) for key in keys),
    ]
