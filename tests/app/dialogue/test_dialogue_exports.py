import csv
import json

import pytest
from rdflib import RDF, Graph, Namespace

from app.dialogue.exports import export_dialogue, export_tree
from app.dialogue.storing import start_play
from app.importing.debates import import_paths
from argumentation.dialogue.record import PlaySettings
from argumentation.dialogue.tree import build_tree
from argumentation.editing.spans import describe_span
from base.errors import TribunaError
from storage.db.dialogues import list_dialogues
from storage.exports.trees import VOCABULARY
from storage.sample import sample_debate
from tests.support.arguments import essay, school_debate
from tests.support.builders import store

LINKED = essay(4, "s2 s3 + s1", "s4 - r1")


def played(debate):
    play = start_play(debate, build_tree(debate), PlaySettings())
    play.finish()
    return play


def edges(tree):
    nodes = tree.nodes
    return {(n.text, n.attacks, nodes[n.parent].text) for n in nodes.values() if n.parent}


@pytest.mark.parametrize(
    ("wording", "cell"),
    [("=1+1", "'=1+1"), ("- ação", "'- ação"), ("“Não”; é\n0,5", "“Não”; é 0,5"), ("007", "007")],
)
def test_a_wording_stays_text_in_one_cell(tmp_path, wording, cell):
    play = played(describe_span(LINKED, "s1", "", wording))
    export_dialogue(play.lines, tmp_path / "said.csv")
    with (tmp_path / "said.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == len(play.lines)
    assert [(row["component"], row["target"]) for row in rows[:2]] == [(cell, ""), (cell, "0")]


@pytest.mark.parametrize("name", ["tree.owl", "tree.ttl"])
def test_the_ontology_reads_back_as_the_tree(tmp_path, name):
    debate = describe_span(LINKED, "s4", "", '<b>"Não"</b> & 😀')
    tree, terms = build_tree(debate), Namespace(VOCABULARY)
    export_tree(tree, debate, tmp_path / name)
    graph = Graph().parse(
        data=(tmp_path / name).read_bytes(), format="xml" if "owl" in name else "ttl"
    )
    words = {own: str(text) for own, text in graph.subject_objects(terms.wording)}
    assert edges(tree) == {
        (words[source], link == terms.attacks, words[target])
        for link in (terms.supports, terms.attacks)
        for source, target in graph.subject_objects(link)
    }
    assert [words[own] for own in graph.subjects(RDF.type, terms.MajorClaim)] == ["Point 1"]


def test_the_aif_file_imports_as_the_same_tree(workspace, tmp_path):
    export_tree(build_tree(LINKED), LINKED, tmp_path / "tree.json")
    again = workspace.debate(import_paths(workspace, [tmp_path / "tree.json"]).debate_ids[0])
    assert edges(build_tree(again)) == edges(build_tree(LINKED))
    assert sorted(len(relation.sources) for relation in again.gold.relations) == [1, 2]


def test_an_unknown_suffix_is_refused(tmp_path):
    with pytest.raises(TribunaError, match=r"must end in \.txt, \.csv, \.json"):
        export_dialogue(played(LINKED).lines, tmp_path / "said.pdf")


def test_the_command_prints_the_moves(workspace, cli):
    store(workspace, essay(2, "s2 + s1"))
    status, out, _ = cli("dialogue", workspace.project.path, "essay", "--moves", 3, "--json")
    assert status == 0
    assert [(m["speaker"], m["move"], m["component"], m["target"]) for m in json.loads(out)] == [
        ("Alice", "claim", "Point 1", None),
        ("Bob", "why", "Point 1", 0),
        ("Alice", "argue", "Point 2", 1),
    ]


def test_the_command_asks_for_a_major_claim_and_keeps_it(workspace, cli):
    store(workspace, school_debate())
    command = ("dialogue", workspace.project.path, "debate")
    status, _, error = cli(*command)
    assert (status, "--claim" in error) == (1, True)
    _, first, _ = cli(*command, "--claim", "A IA é boa", "--for", "s2", "--against", "s5", "--save")
    assert first.startswith("Alice: A IA é boa.\n")
    assert "inventa fontes" in first
    assert tuple(cli(*command))[1] == first
    assert len(list_dialogues(workspace.project)) == 1


def test_the_sample_plays_as_it_is():
    play = played(sample_debate())
    assert play.tree.root.text.startswith("A escola deve liberar")
    assert len(play.lines) > 20


def test_all_microtexts_play_to_the_end(workspace, corpora):
    ids = import_paths(workspace, [corpora / "microtexts"]).debate_ids
    plays = [played(workspace.debate(debate_id)) for debate_id in ids]
    assert len(plays) == 112
    assert sum(len(play.tree.nodes) for play in plays) == 576
    assert not any(play.tree.omissions or play.game.legal_moves() for play in plays)
