import csv
import errno
import json
from dataclasses import replace
from itertools import count

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from pympi import Eaf

from app.gold.edits import store_edit
from app.gold.exporting import export_gold
from app.importing.debates import import_paths
from argumentation.debate import Level, Relation, Span
from argumentation.editing.text import correct_text
from argumentation.editing.turns import with_times
from argumentation.scheme import Label, LabelScheme
from argumentation.tokens import trimmed
from base.errors import TribunaError
from storage.formats import read_debates
from storage.formats.writing import files_for, write_gold
from tests.support.builders import make_debate, store
from tests.support.corpus_files import kinds, links, read_one, spans, turns, write_debiss

BOTH = pytest.mark.parametrize("format", ["debiss", "brat"])
SUPPORT = Relation("r1", Level.MICRO, "support", ("s2",), "s1")
PLAIN = make_debate(
    (
        "Ana",
        "Bom 😀😀 dia.  A IA ajuda pois poupa",
        {"claim": ["A IA ajuda"], "premise": ["pois poupa"]},
    ),
    ("Rui", "Sim.\r\nNão, “ela”; erra", {"claim": ["Sim.\r\nNão,", "erra"]}),
    ("Ana", "=1+1 é 0,5", {"evidence": ["=1+1"]}),
    relations=[SUPPORT],
)
RICH = replace(
    PLAIN,
    note="Para testes",
    gold=replace(
        PLAIN.gold,
        spans=(
            *PLAIN.gold.spans[:4],
            Span("x1", "evidence", 0, ((1, 3), (7, 10)), "Dado 2"),
            Span("x2", "claim", None, (), wording="sem lugar"),
        ),
        relations=(
            replace(SUPPORT, sources=("s2", "x2")),
            Relation("r2", Level.MICRO, "attack", ("s4",), "r1"),
            Relation("r3", Level.MACRO, "partially agree", ("1",), "0"),
        ),
        annotated=frozenset({0, 1}),
    ),
)


def export(workspace, folder, format):
    return export_gold(workspace, workspace.debates(), folder, format)


def without_companions(folder):
    for path in folder.rglob("*.tribuna.json"):
        path.unlink()
    return folder


@BOTH
def test_all_of_the_gold_survives_a_round_trip(workspace, tmp_path, format):
    store(workspace, RICH)
    assert "cannot hold all" in export(workspace, tmp_path / "out", format).warnings[0]
    assert read_one(tmp_path / "out") == RICH
    report = import_paths(workspace, [tmp_path / "out"])
    assert (report.new_ids, report.warnings) == ([], [])


@BOTH
def test_the_files_alone_hold_ordinary_gold(workspace, tmp_path, format):
    store(workspace, PLAIN)
    assert not export(workspace, tmp_path / "out", format).warnings
    back = read_one(without_companions(tmp_path / "out"))
    assert (turns(back), spans(back), links(back)) == (turns(PLAIN), spans(PLAIN), links(PLAIN))


def test_the_table_is_as_the_corpus_writes_it_and_runs_no_formula(cli, workspace, tmp_path):
    store(workspace, RICH)
    assert cli("export-gold", workspace.project.path, "-o", tmp_path / "out").status == 0
    with (tmp_path / "out/debate_argument_data.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert (rows[0]["claim"], rows[0]["argument"]) == ("[('claim_1', 4, 6)]", "[]")
    assert (rows[2]["transcription"], rows[2]["claim"]) == ("'=1+1 é 0,5", "")
    assert read_one(without_companions(tmp_path / "out")).gold.annotated == {0, 1}


def test_brat_files_are_as_brat_writes_them(cli, workspace, tmp_path):
    store(workspace, PLAIN)
    cli("export-gold", workspace.project.path, "--format", "brat", "-o", tmp_path)
    lines = (tmp_path / "debate.ann").read_text("utf-8").splitlines()
    assert lines[0] == "T1\tclaim 18 28\tA IA ajuda"
    assert lines[2] == "T3\tclaim 46 50;52 56\tSim. Não,"
    assert lines[-1] == "R1\tsupport Arg1:T2 Arg2:T1"
    assert "[entities]\nargument\n" in (tmp_path / "annotation.conf").read_text("utf-8")


def test_edits_made_in_brat_win_over_the_companion(workspace, tmp_path):
    stored = store(workspace, RICH)
    export(workspace, tmp_path / "out", "brat")
    (tmp_path / "out/debate.ann").write_text(
        "T1\tclaim 0 8\tAna: Bom\nT2\tclaim 41 44\tRui\n", "utf-8"
    )
    import_paths(workspace, [tmp_path / "out"], layer="Bia")
    layer = workspace.debate(stored.id, "Bia")
    assert (spans(layer), links(layer)) == ([(0, "claim", "Bom")], [([1], "partially agree", 0)])
    assert (layer.gold.annotated, kinds(layer)) == ({0, 1}, ["left-out", "repaired", "left-out"])


def test_edits_made_in_the_table_win_over_the_companion(workspace, tmp_path):
    store(workspace, PLAIN)
    export(workspace, tmp_path, "debiss")
    path = tmp_path / "debate_argument_data.csv"
    path.write_bytes(path.read_bytes().replace(b"4, 6)", b"5, 6)"))
    assert (spans(read_one(path))[0], read_one(path).topic) == (
        (0, "claim", "IA ajuda"),
        PLAIN.topic,
    )
    with pytest.raises(TribunaError, match="Choose another folder"):
        export(workspace, tmp_path, "debiss")


def test_only_an_untouched_export_is_replaced(workspace, tmp_path):
    path = write_debiss(tmp_path / "corpus")
    before = path.read_bytes()
    import_paths(workspace, [path])
    export(workspace, tmp_path / "out", "debiss")
    export(workspace, tmp_path / "out", "debiss")
    with pytest.raises(TribunaError, match="Choose another folder"):
        export(workspace, path.parent, "debiss")
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], before)


@BOTH
def test_any_name_stays_in_the_folder_and_comes_back(workspace, tmp_path, format):
    names = ["../a:b", "CON", "README", "v1.2", "x_micro_data"]
    for name in names:
        store(workspace, replace(PLAIN, name=name))
    export(workspace, tmp_path / "out", format)
    assert sorted(debate.name for debate in read_debates(tmp_path / "out")) == names


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data.update(version=2),
        lambda data: data["gold"]["spans"][0].update(ranges=[[0, 999]]),
        lambda data: data["gold"]["relations"][0].update(target="gone"),
        lambda data: data["gold"]["findings"].append(
            {"kind": "x", "utterance": 0, "template": "{a:9}"}
        ),
        lambda data: data["scheme"]["labels"][0].update(colour="<b>"),
        lambda data: data["layout"].update({"0": ["Ana", 0, 5, 999]}),
    ],
)
def test_a_damaged_companion_is_refused(tmp_path, damage):
    write_gold(PLAIN, files_for(tmp_path, "debate", "brat"), "brat")
    path = tmp_path / "debate.tribuna.json"
    damage(data := json.loads(path.read_bytes()))
    path.write_text(json.dumps(data), "utf-8")
    with pytest.raises(TribunaError, match=r"debate\.tribuna\.json: The file is damaged"):
        read_one(tmp_path)


PIECES = [*"aé😀 \n\r\t\xa0\x1c\u2028\ufeff'\"=,;", "Ana: "]
TURNS = st.tuples(
    st.sampled_from(["", "Ana", "-"]),
    st.lists(st.sampled_from(PIECES), max_size=12).map("".join),
    st.lists(st.tuples(st.integers(0, 6), st.integers(1, 12)), max_size=3),
)


@BOTH
@given(said=st.lists(TURNS, min_size=1, max_size=3))
def test_any_text_and_spans_survive(tmp_path, format, said):
    assume(any(text.strip() for _, text, _ in said))
    debate = make_debate(
        *[
            (speaker, text, {"claim": filter(None, [trimmed(text, *each) for each in places])})
            for speaker, text, places in said
        ]
    )
    files = files_for(tmp_path, debate.name, format)
    write_gold(debate, files, format)
    assert read_one(files[0]) == debate


@BOTH
def test_the_real_debates_survive_without_their_companions(workspace, corpora, tmp_path, format):
    import_paths(workspace, [corpora / "debiss"])
    assert "debate1 seems" in export(workspace, tmp_path / "out", format).warnings[0]
    back = read_debates(without_companions(tmp_path / "out"))
    for info, read in zip(workspace.debates(), back, strict=True):
        stored = workspace.debate(info.id)
        held = [each for each in links(stored) if format == "debiss" or isinstance(each[2], str)]
        assert (spans(read), links(read)) == (spans(stored), held)


@BOTH
@pytest.mark.parametrize("writes", [0, 1, 2])
def test_an_export_that_a_full_disk_stopped_can_be_repeated(
    workspace, tmp_path, monkeypatch, format, writes
):
    def fail_later(_):
        if next(written) >= writes:
            raise OSError(errno.ENOSPC, "No space left on device")

    stored = store(workspace, PLAIN)
    for text in ("Primeira versão.", "Segunda versão."):
        store_edit(workspace, correct_text(workspace.debate(stored.id), 2, text), "correct")
        written = count()
        with monkeypatch.context() as patch, pytest.raises(TribunaError, match="No space left"):
            patch.setattr("os.fsync", fail_later)
            export(workspace, tmp_path / "out", format)
        assert not list((tmp_path / "out").glob("*unfinished*"))
        export(workspace, tmp_path / "out", format)
        assert read_one(tmp_path / "out").utterance(2).text == text


def test_an_export_that_lacks_some_of_its_files_is_finished(workspace, tmp_path):
    store(workspace, PLAIN)
    export(workspace, tmp_path / "out", "brat")
    (tmp_path / "out/debate.ann").unlink()
    export(workspace, tmp_path / "out", "brat")
    assert read_one(tmp_path / "out") == PLAIN


def test_names_go_to_brat_in_ascii_and_come_back_after_an_edit_there(workspace, tmp_path):
    names = ["refutação", "refutacao", "反驳"]
    debate = make_debate(
        ("Ana", "um dois três", dict(zip(names, (["um"], ["dois"], ["três"]), strict=True))),
        relations=[replace(SUPPORT, type="reforça")],
        scheme=LabelScheme("meu", tuple(Label(name, "#000000") for name in names)),
    )
    store(workspace, debate)
    export(workspace, out := tmp_path / "out", "brat")
    lines = (out / "debate.ann").read_text("utf-8").splitlines()
    types = [line.split()[1] for line in lines]
    assert types == ["refutacao_2", "refutacao", "name", "reforca"]
    assert (out / "annotation.conf").read_bytes().isascii()
    assert "refutacao_2 | refutação" in (out / "visual.conf").read_text("utf-8")
    (out / "debate.ann").write_text("\n".join(reversed(lines)), "utf-8")
    assert (spans(read_one(out)), links(read_one(out))) == (spans(debate), links(debate))


def test_elan_gets_each_span_at_the_time_of_its_utterance(workspace, cli, tmp_path):
    store(workspace, with_times(PLAIN, {0: (1, 5), 1: (5, 7.25), 2: (4, None)}))
    store(workspace, replace(PLAIN, name="untimed"))
    command = ("export-gold", workspace.project.path, "--format", "elan", "-o", tmp_path / "out")
    assert "not exported: untimed" in cli(*command).err
    (path,) = (tmp_path / "out").iterdir()
    elan = Eaf(path)
    tiers = {tier: [a[:3] for a in elan.get_annotation_data_for_tier(tier)] for tier in elan.tiers}
    assert tiers["Ana"] == [(1000, 5000, PLAIN.utterance(0).text)]
    assert tiers["premise@Ana"] == [(1000, 5000, "pois poupa")]
    assert tiers["claim-2@Rui"] == [(5000, 7250, "erra")]
    assert tiers["evidence@Ana (2)"] == [(4000, 7250, "=1+1")]
    assert cli(*command).status == 0
    path.write_bytes(path.read_bytes().replace(b"erra", b"acerta"))
    assert "Choose another folder" in cli(*command).err
