"""Writes an argument tree as an OWL ontology or as AIF JSON."""

import json
import re
from typing import Any
from urllib.parse import quote

from argumentation.debate import Debate
from argumentation.dialogue.tree import Tree, TreeNode

VOCABULARY = "urn:tribuna:argument-tree#"
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def tree_as_owl(tree: Tree, debate: Debate, turtle: bool = False) -> str:
    """Return an ontology in which each component supports or attacks its parent."""
    from rdflib import OWL, RDF, RDFS, Graph, Literal, Namespace, URIRef

    terms = Namespace(VOCABULARY)
    base = f"urn:tribuna:{quote(debate.corpus, safe='')}:{quote(debate.name, safe='')}"
    language = debate.language if re.fullmatch("[A-Za-z]{2,3}", debate.language) else None
    graph = Graph()
    graph.bind("tree", terms)
    graph.add((URIRef(base), RDF.type, OWL.Ontology))
    graph.add((URIRef(base), RDFS.label, Literal(_printable(debate.name))))
    for name in ("Component", "MajorClaim"):
        graph.add((terms[name], RDF.type, OWL.Class))
    graph.add((terms.MajorClaim, RDFS.subClassOf, terms.Component))
    for name in ("supports", "attacks"):
        graph.add((terms[name], RDF.type, OWL.ObjectProperty))
        graph.add((terms[name], RDFS.domain, terms.Component))
        graph.add((terms[name], RDFS.range, terms.Component))
    for name in ("wording", "annotatedAs"):
        graph.add((terms[name], RDF.type, OWL.DatatypeProperty))

    individuals = {key: URIRef(f"{base}#{quote(key, safe='')}") for key in tree.nodes}
    for node in tree.nodes.values():
        individual = individuals[node.key]
        graph.add((individual, RDF.type, OWL.NamedIndividual))
        graph.add((individual, RDF.type, terms.Component if node.parent else terms.MajorClaim))
        graph.add((individual, terms.wording, Literal(_printable(node.text), lang=language)))
        if node.label:
            graph.add((individual, terms.annotatedAs, Literal(_printable(node.label))))
        if node.parent:
            link = terms.attacks if node.attacks else terms.supports
            graph.add((individual, link, individuals[node.parent]))
    return graph.serialize(format="turtle" if turtle else "xml")


def tree_as_aif(tree: Tree) -> str:
    """Return the tree as AIF JSON, in which linked premises share one RA or CA node."""
    ids = {key: str(number) for number, key in enumerate(tree.nodes, 1)}
    nodes = [{"nodeID": ids[key], "text": n.text, "type": "I"} for key, n in tree.nodes.items()]
    schemes: dict[str, str] = {}
    edges = []
    for node in tree.nodes.values():
        if node.parent is None:
            continue
        link = node.relation or node.key
        if link not in schemes:
            schemes[link] = str(len(nodes) + 1)
            nodes.append(_scheme_node(schemes[link], node))
            edges.append((schemes[link], ids[node.parent]))
        edges.append((ids[node.key], schemes[link]))
    data: dict[str, Any] = {
        "nodes": nodes,
        "edges": [
            {"edgeID": str(number), "fromID": source, "toID": target}
            for number, (source, target) in enumerate(edges, 1)
        ],
        "locutions": [],
    }
    return json.dumps(data, ensure_ascii=False, indent=1) + "\n"


def _scheme_node(node_id: str, node: TreeNode) -> dict[str, str]:
    kind, text = ("CA", "Default Conflict") if node.attacks else ("RA", "Default Inference")
    return {"nodeID": node_id, "text": text, "type": kind}


def _printable(text: str) -> str:
    return _NOT_IN_XML.sub(" ", text)
