import unicodedata

import pytest

from base.errors import TribunaError
from storage.formats import read_debates
from tests.support.corpus_files import kinds, links, mark, read_one, spans, turns, write, write_brat

TEXT = "Título\nA IA é útil.\nEla poupa tempo.\n"
CLAIM, PREMISE = (
    mark("T1", "Claim", TEXT, "A IA é útil"),
    mark("T2", "Premise", TEXT, "Ela poupa tempo"),
)
SPANS = [(0, "claim", "A IA é útil"), (0, "premise", "Ela poupa tempo")]


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("Bom 😀😀 dia. A IA ajuda.", (12, 22), "A IA ajuda"),
        ("Sim.\r\nNão.\r\nA IA erra.", (12, 21), "A IA erra"),
        ("\ufeffSim. A IA erra.", (6, 15), "A IA erra"),
    ],
)
def test_offsets_count_the_untouched_text(tmp_path, text, place, words):
    debate = read_one(write_brat(tmp_path, text, f"T1\tClaim {place[0]} {place[1]}\t{words}\t"))
    assert (spans(debate), kinds(debate)) == ([(0, "claim", words)], [])
    assert turns(debate) == [("", text.lstrip("\ufeff"))]


@pytest.mark.parametrize(
    "text", [TEXT.replace("\n", "\r\n"), f"\ufeff{TEXT}", unicodedata.normalize("NFD", TEXT)]
)
def test_a_text_that_was_saved_again_is_read_as_the_offsets_count_it(tmp_path, text):
    debate = read_one(write_brat(tmp_path, text, CLAIM, PREMISE))
    assert (spans(debate), kinds(debate)) == (SPANS, ["repaired"])


def test_spans_of_an_edited_text_are_flagged_and_never_moved_by_search(tmp_path):
    debate = read_one(write_brat(tmp_path, f"Um {TEXT}", CLAIM, PREMISE))
    assert debate.gold.spans[0].ranges == ((7, 18),)
    assert kinds(debate) == ["drift", "quotation", "quotation"]


def test_either_file_opens_the_document_whatever_the_case_of_its_suffix(tmp_path):
    write(tmp_path / "doc.ann", f"{CLAIM}\n{PREMISE}")
    assert spans(read_one(write(tmp_path / "doc.TXT", TEXT))) == SPANS


def test_relations_and_stances(tmp_path):
    lines = [mark("T3", "MajorClaim", TEXT, "Título"), "A1\tStance T1 Against", "#1\tNotes T1\tx"]
    lines += ["R1\tsupports Arg1:T2 Arg2:T1\t", "R2\tsupports Arg1:T2 Arg2:T1"]
    debate = read_one(
        write_brat(
            tmp_path, TEXT, CLAIM, PREMISE, *lines, "R3\tattacks Arg1:T9 Arg2:T1", name="essay001"
        )
    )
    assert (debate.corpus, debate.topic) == ("AAEC", "Título")
    assert links(debate) == [
        (["A IA é útil"], "attack", "Título"),
        (["Ela poupa tempo"], "support", "A IA é útil"),
    ]
    assert sorted(kinds(debate)) == ["left-out", "relation-unresolved", "repaired"]


@pytest.mark.parametrize(
    "lines",
    [
        ["T1\tClaim 0 2;8 12\tum três"],
        ["T1\tClaim 0 2\tum", "T2\tClaim 8 12\ttrês", "R1\tparts_of_same Arg1:T2 Arg2:T1"],
    ],
)
def test_discontinuous_spans(tmp_path, lines):
    (span,) = read_one(write_brat(tmp_path, "um dois três", *lines)).gold.spans
    assert span.ranges == ((0, 2), (8, 12))


def test_a_dialogue_is_split_at_the_turns_that_no_span_crosses(tmp_path):
    text = "ANA: Sim.\nRUI: Não, pois\nANA: erra.\nRUI: Fim.\n"
    debate = read_one(write_brat(tmp_path, text, "T1\tClaim 20 24;25 34\tpois ANA: erra"))
    assert turns(debate) == [("ANA", "Sim."), ("RUI", "Não, pois\nANA: erra."), ("RUI", "Fim.")]
    assert spans(debate) == [(1, "claim", "pois\nANA: erra")]


def test_the_documents_of_a_folder_share_their_labels(tmp_path):
    write_brat(tmp_path, TEXT, CLAIM, name="a")
    write_brat(tmp_path, TEXT, PREMISE.replace("Premise", "Warrant"), name="b")
    assert [debate.scheme.names for debate in read_debates(tmp_path)] == [("claim", "warrant")] * 2


def test_an_empty_ann_file_annotates_nothing(tmp_path):
    assert not read_one(write_brat(tmp_path, TEXT)).gold.annotated


@pytest.mark.parametrize(
    ("line", "message"), [("T2\tClaim 3\tx", "is not a brat annotation"), (CLAIM, "used twice")]
)
def test_a_bad_line_is_refused(tmp_path, line, message):
    with pytest.raises(TribunaError, match=f"doc.ann, line 2: .*{message}"):
        read_one(write_brat(tmp_path, TEXT, CLAIM, line))


def test_a_missing_text_is_named(tmp_path):
    with pytest.raises(TribunaError, match=r"doc\.txt, is not in the same folder"):
        read_one(write(tmp_path / "doc.ann", CLAIM))
