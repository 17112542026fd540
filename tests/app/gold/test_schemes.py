import json
from dataclasses import replace

import pytest

from app.schemes import find_scheme, schemes_on_offer
from base.errors import TribunaError
from storage.formats.scheme_file import read_scheme, write_scheme
from storage.schemes import bundled_scheme
from tests.support.builders import make_debate, store

TOULMIN = bundled_scheme("toulmin")


def test_the_projects_most_used_scheme_comes_first(workspace):
    assert schemes_on_offer(workspace.project)[0] == ("debiss", bundled_scheme(), 0)
    shorter = TOULMIN.only(["claim", "data"])
    for name, scheme in (("a", TOULMIN), ("b", shorter), ("c", shorter)):
        store(workspace, replace(make_debate(("Ana", "Sim."), name=name), scheme=scheme))
    offered = schemes_on_offer(workspace.project)
    assert offered[:2] == [("toulmin-2", shorter, 2), ("toulmin", TOULMIN, 1)]
    assert all(find_scheme(workspace.project, offer.key) == offer.scheme for offer in offered)


def test_every_bundled_label_reads_in_both_languages():
    for offer in schemes_on_offer(None):
        for label in offer.scheme.labels:
            assert label.titles.keys() == label.definitions.keys() == {"en", "pt"}


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(TribunaError, match="debiss, toulmin, claim-premise"):
        find_scheme(None, "walton")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_scheme_file_comes_back_however_it_was_saved(tmp_path, encoding):
    write_scheme(path := tmp_path / "meu.json", TOULMIN)
    path.write_text(path.read_text("utf-8"), encoding)
    assert find_scheme(None, str(path)) == TOULMIN


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"labels": []}, "needs a label"),
        ({"labels": [{"name": "all", "colour": "#000000"}]}, "cannot be the name"),
        ({"labels": [{"name": "a", "colour": "red; x"}]}, "colour of “a”"),
        ({"labels": [{"name": "a"}]}, "labels.0.colour"),
        ({"container": "argument"}, "no label “argument”"),
        ({"labels": [{"name": "claim ", "colour": "#0072b2"}]}, "“claim ” cannot be the name"),
        ({"contaner": "claim"}, "contaner"),
    ],
)
def test_a_faulty_scheme_file_is_refused_by_name(tmp_path, change, cause):
    (path := tmp_path / "meu.json").write_text(json.dumps(TOULMIN.to_data() | change))
    with pytest.raises(TribunaError, match=f"meu.json.*{cause}"):
        read_scheme(path)
