"""arggraph XML, CDCP and AIF."""

import pytest

from base.errors import TribunaError
from tests.support.corpus_files import kinds, links, read_one, spans, turns, write


def test_arggraph_has_linked_premises_and_undercutters(tmp_path):
    words = ["Use a IA,", "pois é rápida", "e", "barata,", "mas erra."]
    edges = [f"seg e{edu} a{adu}" for edu, adu in enumerate([0, 1, 2, 2, 3])]
    edges += ["und a3 c7", "add a2 c7", "sup a1 a0"]
    parts = [f'<edu id="e{n}"><![CDATA[{text}]]></edu>' for n, text in enumerate(words)]
    parts += [f'<adu id="a{n}" type="pro"/>' for n in range(4)]
    parts += [
        '<edge id="c{}" type="{}" src="{}" trg="{}"/>'.format(n, *e.split())
        for n, e in enumerate(edges)
    ]
    debate = read_one(write(tmp_path / "m.xml", f'<arggraph id="m">{"".join(parts)}</arggraph>'))
    assert turns(debate) == [("", " ".join(words))]
    assert spans(debate)[0] == (0, "majorclaim", "Use a IA,")
    support = (["pois é rápida", "e barata,"], "support", "Use a IA,")
    assert links(debate) == [(["mas erra."], "attack", support), support]


def test_an_arggraph_edge_without_a_type_is_no_relation(tmp_path):
    parts = '<edu id="e">Sim.</edu><adu id="a"/><adu id="b"/><edge id="c" src="b" trg="a"/>'
    debate = read_one(write(tmp_path / "m.xml", f"<arggraph>{parts}</arggraph>"))
    assert (links(debate), kinds(debate)[-1]) == ([], "relation-unresolved")


CDCP = {
    "prop_offsets": [[0, 9.0], [9, 19], [19, 29]],
    "prop_labels": ["policy", "fact", "value"],
    "reasons": [[[1, 2], 0], [[1, 2], 0]],
    "evidences": None,
}


def test_cdcp_ranges_are_linked_premises(tmp_path):
    write(tmp_path / "7.ann.json", CDCP)
    debate = read_one(write(tmp_path / "7.txt", "Ban them. They lie. It hurts."))
    assert links(debate) == [(["They lie.", "It hurts."], "support", "Ban them.")]
    assert (debate.name, kinds(debate)) == ("7", ["repaired"])


def test_cdcp_offsets_into_an_edited_text_are_flagged(tmp_path):
    write(tmp_path / "7.txt", "So ban them. They lie. It hurts.")
    assert "drift" in kinds(read_one(write(tmp_path / "7.ann.json", CDCP)))


def test_cdcp_without_a_label_for_each_proposition_is_refused(tmp_path):
    with pytest.raises(TribunaError, match="prop_labels"):
        read_one(write(tmp_path / "7.ann.json", {**CDCP, "prop_labels": ["fact"]}))


def aif(nodes, edges):
    return {
        "nodes": [{"nodeID": name, "type": kind, "text": text} for name, kind, text in nodes],
        "edges": [{"fromID": source, "toID": target} for source, target in edges.split()],
    }


NODES = [
    *(("1", "L", "Ana : it errs"), ("2", "YA", "Asserting"), ("3", "I", "AI errs")),
    *(("4", " l", "Rui : ban it"), ("5", "YA", "Asserting"), ("6", "I", "ban AI")),
    *(("7", "RA", "Default Conflict"), ("8", "I", "errors hurt"), ("9", "TA", "")),
    *(("a", "YA", "Arguing"), ("b", "L", "Bia: Ana : it errs"), ("c", "CA", "")),
]
MAP = aif(NODES, "12 23 45 56 37 87 76 49 91 9a a7 3c")


@pytest.mark.parametrize("content", [MAP, {"AIF": MAP}])
def test_aif_makes_utterances_of_locutions_in_the_order_of_transitions(tmp_path, content):
    debate = read_one(write(tmp_path / "nodeset1.json", content))
    assert turns(debate) == [("Rui", "ban it"), ("Ana", "it errs")]
    assert links(debate) == [(["AI errs", "errors hurt"], "support", "ban AI")]
    assert [span.utterance for span in debate.gold.spans] == [1, 0, None]
    assert kinds(debate) == ["left-out", "unplaced", "relation-unresolved"]


def test_aif_keeps_cycles_and_reports_self_links_and_unknown_nodes(tmp_path):
    nodes = [("1", "I", "a"), ("2", "I", "b"), *((n, "CA", "") for n in "345"), ("6", "Z", "")]
    debate = read_one(write(tmp_path / "map.json", aif(nodes, "13 32 24 41 15 51")))
    assert links(debate) == [(["a"], "attack", "a"), (["a"], "attack", "b"), (["b"], "attack", "a")]
    assert kinds(debate) == ["left-out", "relation-self"]
