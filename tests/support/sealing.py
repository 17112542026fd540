"""A project with a development set and a test set, whose every text gives itself away."""

from app.sets.managing import save_set, set_sealed
from argumentation.debate import Level, Relation
from argumentation.verdicts import Mark, Subject
from storage.db.verdicts import save_marks
from tests.support.builders import make_debate, store, store_run

SECRET = "sigiloso"


def _debate(name, word):
    turns = []
    for n in range(8):
        claim, premise = f"a proposta {n:03d} {word} ajuda muito", f"o motivo {word} {n} convence"
        gold = {"argument": [f"{claim}, porque {premise}"], "claim": [claim], "premise": [premise]}
        turns.append((f"Ana {word}", f"Eu acho que {claim}, porque {premise}.", gold))
    links = [
        Relation(f"r{n}", Level.MICRO, "support", (f"s{3 * n + 3}",), f"s{3 * n + 2}")
        for n in range(8)
    ]
    return make_debate(*turns, name=name, relations=links)


def fill(workspace):
    """Return the debates `dev1`, `dev2`, `dev3` and `held`, after a run and a note on each."""
    words = {"dev1": "comum", "dev2": "banal", "dev3": "trivial", "held": SECRET}
    debates = [store(workspace, _debate(name, word)) for name, word in words.items()]
    answers = [{n: {"claim": [f"{word} ajuda"]} for n in range(8)} for word in words.values()]
    store_run(workspace, "early", *zip(debates, answers, strict=True))
    for debate, word in zip(debates, words.values(), strict=True):
        subject = Subject(0, "claim", f"a proposta 000 {word} ajuda muito", 0, f"{word} ajuda")
        mark = Mark(note=f"nota {word}", starred=True)
        save_marks(workspace.project, {debate.id: {subject: mark}})
    save_set(workspace, "development", [debate.id for debate in debates[:3]])
    save_set(workspace, "test", [debates[3].id])
    return debates


def seal(workspace, sealed=True):
    set_sealed(workspace, workspace.find_set("test").id, sealed)
