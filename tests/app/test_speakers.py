from app.speakers import identify, list_speakers, load_speakers
from argumentation.speakers import Identity, Pooling, Speaker
from base.changes import Change
from tests.support.builders import make_debate, store


def two_debates(workspace):
    turns = [("DEBATER1", "Sim."), ("MODERATOR", "Certo."), (" DEBATER1 ", "Não.")]
    return [store(workspace, make_debate(*turns, name=name)).id for name in ("d1", "d2")]


def test_one_name_in_two_debates_is_two_people(workspace):
    first, second = two_debates(workspace)
    speakers = load_speakers(workspace)
    assert speakers.title(first, "DEBATER1") == speakers.title(first, " DEBATER1 ")
    assert [speakers.title(d, "DEBATER1") for d in (first, second)] == [
        "DEBATER1 · d1",
        "DEBATER1 · d2",
    ]
    assert speakers.poolings() == [Pooling.PERSON]
    assert [(s.debate, s.speaker.name, s.turns) for s in list_speakers(workspace)][:2] == [
        ("d1", "DEBATER1", 2),
        ("d1", "MODERATOR", 1),
    ]


def test_the_user_joins_speakers_and_gives_roles_and_can_undo_it(workspace):
    first, second = two_debates(workspace)
    given = {Speaker(d, "DEBATER1"): Identity(" Ana ", "aluna") for d in (first, second)}
    done = workspace.perform(lambda: identify(workspace, given))
    speakers = load_speakers(workspace)
    assert done.change == Change.SPEAKERS
    assert {speakers.title(d, "DEBATER1") for d in (first, second)} == {"Ana"}
    assert speakers.title(first, "DEBATER1", Pooling.ROLE) == "aluna"
    assert speakers.title(first, "MODERATOR", Pooling.ROLE) == "No role"
    assert speakers.poolings() == [Pooling.PERSON, Pooling.ROLE]
    assert identify(workspace, given) is None
    done.value.undo()
    assert load_speakers(workspace).identities == {}
